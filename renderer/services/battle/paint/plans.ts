import type { Circle } from '../../../../core/math/vector';
import { ACTIVE } from '../../../../core/sim/state';
import { CLEAR_SIGHT } from '../../../../core/sim/damage/environment';
import { INK } from '../../../canvas/colors';
import type { Painter } from '../../../canvas/painter';
import { paintArrow, paintOrders } from '../../../canvas/routes';
import type { BattleView } from '../view/battle-view';
import { knownOrdersOf } from '../view/commanders';

function paintDebugged(
  painter: Painter,
  { x, y }: Circle,
  metres: number,
  text: string,
  color: string,
): void {
  painter.ring(x, y, metres, `${color}55`, { dash: 5 });
  painter.label(text, x, y - metres, 0, color);
}

/** What the clicked unit means to do: its orders, its targets, and how far it reaches and sees. */
export function paintUnitPlans(painter: Painter, battleView: BattleView, unit: number): void {
  const { units, mounts } = battleView.frame;
  const hull = battleView.hullOf(unit);
  const start = battleView.circleOf(unit);
  painter.ring(start.x, start.y, start.radius, INK.selection, { pad: 4 });
  if (units.status[unit] !== ACTIVE) return;
  if (hull.longestRange > 0) paintDebugged(painter, start, hull.longestRange, 'weapons', INK.accent);
  const { minRange = 0 } = hull.battery.main ?? {};
  if (minRange > 0) paintDebugged(painter, start, minRange, 'minimum range', INK.warning);
  const sight = Math.min(units.sight[unit], hull.sensorRange);
  if (sight < CLEAR_SIGHT) paintDebugged(painter, start, sight, 'sensors', INK.energy);
  const { detection } = hull.type.sensors;
  if (battleView.rules.hasCloaks && detection > 0)
    paintDebugged(painter, start, hull.radius + detection, 'sees cloaks', INK.cloak);

  hull.guns.forEach((gun, number) => {
    const target = mounts.target[units.firstMount[unit] + number];
    if (target < 0 || battleView.hidden.has(target)) return;
    const [from, to] = [battleView.pointOn(unit, gun), battleView.poseOf(target)];
    painter.line(from.x, from.y, to.x, to.y, `${INK.error}38`);
  });
  if (units.target[unit] >= 0 && !battleView.hidden.has(units.target[unit])) {
    const target = battleView.circleOf(units.target[unit]);
    for (const angle of [1, 3, 5, 7].map((eighth) => (eighth * Math.PI) / 4))
      painter.arc(target, painter.pixelsOf(target.radius) + 6, angle - 0.4, angle + 0.4, INK.error, 2);
  }
  paintOrdersOf(painter, battleView, unit, true);
}

export function paintOrdersOf(
  painter: Painter,
  battleView: BattleView,
  unit: number,
  labelled: boolean,
): void {
  const locate = (id: string): Circle | undefined => {
    const other = battleView.lastOf(id);
    return other !== undefined && battleView.isPresent(other) ? battleView.circleOf(other) : undefined;
  };
  const orders = knownOrdersOf(battleView, unit);
  const record = battleView.roster[unit];
  // A route would give away orders that are kept from the player.
  const route = orders === record.orders ? record.route : undefined;
  // A ship without orders has a route too, to its own target or to its place in a formation.
  const end = orders.length === 0 || orders[0].tag === 'flee' ? route?.points.at(-1) : undefined;
  if (end && route && route.points.length > 1 && battleView.frame.units.status[unit] === ACTIVE)
    paintArrow(
      painter,
      battleView.circleOf(unit),
      { ...end, radius: 0 },
      INK.faint,
      route.points.slice(0, -1),
    );
  paintOrders(painter, {
    start: battleView.circleOf(unit),
    orders,
    locate,
    ways: battleView.frame.ways.get(unit),
    passed: battleView.frame.units.orderedAt[unit] < 0 ? 0 : battleView.frame.units.waypoint[unit],
    labelled,
  });
}
