import { ACTIVE } from '../state';
import { cos, sin } from '../../math/trig';
import { length } from '../../math/vector';
import { isErrand, type Order } from '../../scenario/elements/orders';
import { gapTo, hullOfUnit, type Battle } from '../battle';
import type { Hull } from '../hull';
import { makeFor, MARGIN, setOut } from './helm';
import type { Chart } from './routes/chart';
import { Field } from './routes/field';
import { noteCondemned } from '../ai/capturing';

/** A ship that starts farther than this from the first of its group forms a wing of its own. */
const WIDEST_WING = 2000;
/** A leader flies at this share of its slowest ship's speed, so that the others can make up ground. */
const CRUISE = 0.85;
/** A formation breaks when an enemy is within this multiple of a ship's range. */
const BREAK_RANGE = 1.3;

/** Ships that are all given one route fly it as a formation, and do not crowd to its points. */
function isSameRoute(orders: readonly Order[], others: readonly Order[]): boolean {
  return (
    orders.some(({ tag }) => tag === 'move' || tag === 'patrol') &&
    orders.every((order) => order.tag !== 'flee' && order.tag !== 'capture' && !isErrand(order)) &&
    JSON.stringify(orders) === JSON.stringify(others)
  );
}

/** The next leader takes up the orders of one that is lost, or can no longer fly. */
function passCommand(battle: Battle, lost: number, heir: number): void {
  const { roster } = battle.state;
  const { waypoint, orderedAt, retreating } = battle.units;
  if (retreating[lost] || roster[heir].orders.length > 0 || roster[lost].orders.length === 0) return;

  roster[heir].orders = [...roster[lost].orders];
  waypoint[heir] = waypoint[lost];
  orderedAt[heir] = orderedAt[lost];
  setOut(battle, heir);
}

/** Puts a ship in the wing of another, in the place where it stands. */
export function takeSlot({ units }: Battle, unit: number, first: number): void {
  const [dx, dy] = [units.x[unit] - units.x[first], units.y[unit] - units.y[first]];
  const [s, c] = [sin(units.heading[first]), cos(units.heading[first])];
  units.wing[unit] = first;
  units.slotX[unit] = dx * c + dy * s;
  units.slotY[unit] = dy * c - dx * s;
}

/** Ships of one group and faction that arrive together keep the places that they start in. */
export function formWings(battle: Battle, arrived: readonly number[]): void {
  const { units, state } = battle;
  const firsts = new Map<string, number>();
  for (const unit of arrived) {
    const { group } = state.roster[unit];
    if (group === undefined || !hullOfUnit(battle, unit).mobile || units.holding[unit]) continue;
    const key = `${units.faction[unit]} ${group}`;
    let first = firsts.get(key) ?? unit;
    if (length(units.x[unit] - units.x[first], units.y[unit] - units.y[first]) > WIDEST_WING) first = unit;
    firsts.set(key, first);
    takeSlot(battle, unit, first);
    if (first !== unit && isSameRoute(state.roster[unit].orders, state.roster[first].orders))
      state.roster[unit].orders = [];
  }
}

/** A ship that is sent somewhere alone leaves its formation, or the rest of that would follow it. */
export function leaveWing({ units }: Battle, unit: number): void {
  units.wing[unit] = units.leader[unit] = -1;
  units.pace[unit] = units.wingRadius[unit] = 0;
}

/** Gives units orders, after their own or in place of them. Of a wing that is sent on one route, only the first flies it. */
export function giveOrders(
  battle: Battle,
  chosen: readonly number[],
  orders: readonly Order[],
  append: boolean,
): void {
  const { units, state } = battle;
  const isRoute = isSameRoute(orders, orders);
  const led = new Set<number>();
  for (const unit of chosen) {
    const record = state.roster[unit];
    const follows = isRoute && led.has(units.wing[unit]) && !(append && record.orders.length > 0);
    if (units.wing[unit] >= 0 && units.status[unit] === ACTIVE && units.drive[unit] > 0)
      led.add(units.wing[unit]);
    record.orders = [...(append ? record.orders : []), ...(follows ? [] : orders)];
    units.holding[unit] = 0;
    noteCondemned(battle, unit, orders, append);
    if (!append) units.orderedAt[unit] = units.ordered[unit] = units.leader[unit] = -1;
  }
  state.lastProgress = state.tick;
}

/** Each wing is led by its first ship that has orders, or else by its first. Sets `leader`, `pace` and `wingRadius`. */
export function musterWings(battle: Battle): void {
  const { units, state } = battle;
  const { wing, leader, pace, wingRadius, drive, retreating } = units;
  const wings = new Map<number, { leader: number; slowest: number; widest: number; size: number }>();
  const isFit = (unit: number): boolean => wing[unit] >= 0 && drive[unit] > 0 && !retreating[unit];
  const hasOrders = (unit: number): boolean => state.roster[unit].orders.length > 0;
  for (const unit of battle.active) {
    if (!isFit(unit)) continue;
    const { speed: top, radius } = hullOfUnit(battle, unit);
    const speed = top * drive[unit];
    const known = wings.get(wing[unit]);
    if (!known) wings.set(wing[unit], { leader: unit, slowest: speed, widest: radius, size: 1 });
    else {
      known.size++;
      known.slowest = Math.min(known.slowest, speed);
      known.widest = Math.max(known.widest, radius);
      if (hasOrders(unit) && !hasOrders(known.leader)) known.leader = unit;
    }
  }
  for (const unit of battle.active) {
    if (wing[unit] < 0) continue;
    const known = isFit(unit) ? wings.get(wing[unit]) : undefined;
    if (known?.leader === unit && leader[unit] >= 0) passCommand(battle, leader[unit], unit);
    leader[unit] = known && known.leader !== unit ? known.leader : -1;
    pace[unit] = known && known.size > 1 ? known.slowest * CRUISE : 0;
    wingRadius[unit] = known?.leader === unit ? known.widest : 0;
  }
}

/** Whether a ship is near enough to its target to fly for itself. */
export function hasMetEnemy(battle: Battle, unit: number): boolean {
  const target = battle.units.target[unit];
  const { longestRange, preferredRange } = hullOfUnit(battle, unit);
  return target >= 0 && gapTo(battle, unit, target) <= Math.max(longestRange, preferredRange) * BREAK_RANGE;
}

/** Flies to the ship's place beside its leader, unless either has met the enemy. Returns whether it does. */
export function keepStation(battle: Battle, unit: number, hull: Hull, { solids }: Chart): boolean {
  const { x, y, slotX, slotY, leader: leaders, orderedAt, ordered, gunsLeft } = battle.units;
  const leader = leaders[unit];
  if (leader < 0 || (orderedAt[unit] >= 0 && ordered[unit] !== ordered[leader])) return false;
  if (
    (gunsLeft[unit] > 0 || (hull.mends.length > 0 && hull.place === 'support')) &&
    !keepsTogether(battle, leader) &&
    (hasMetEnemy(battle, unit) || hasMetEnemy(battle, leader))
  )
    return false;
  const ahead = slotX[unit] - slotX[leader];
  const aside = slotY[unit] - slotY[leader];
  const s = battle.sines[leader];
  const c = battle.cosines[leader];
  const dx = ahead * c - aside * s;
  const dy = ahead * s + aside * c;
  let share = 1;
  // A place that lies in or beyond a rock is drawn in, so a formation narrows for a gap.
  if (solids.length > 0) {
    const field = new Field(solids, hull.radius + MARGIN + 2, { x: x[leader], y: y[leader] });
    if (field.firstHit(x[leader], y[leader], dx, dy)) share = field.share;
  }
  makeFor(battle, unit, hull, x[leader] + dx * share, y[leader] + dy * share, 0, leader);
  return true;
}

/** A formation whose leader is told to move or to hold keeps together, whatever it meets. */
function keepsTogether({ state }: Battle, leader: number): boolean {
  const tag = state.roster[leader].orders.at(0)?.tag;
  return tag === 'move' || tag === 'hold';
}
