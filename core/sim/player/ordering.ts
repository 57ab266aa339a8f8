/** The command by which the player, or a commander, gives units an order. */
import { clamp, length, meanOf, type Point } from '../../math/vector';
import type { Order } from '../../scenario/elements/orders';
import { TABLE_METRES } from '../../scenario/elements/table';
import { exactIdOf, hullOfUnit, isPresent, type Battle, unitNamed } from '../battle';
import { BY_PLAYER } from '../commander/columns';
import { takeBack } from '../commander/delegation';
import type { CommandOf } from '../commands';
import { giveOrders, leaveWing } from '../navigation/formation';
import { sideSees } from '../sensors/sight';
import { dockOf } from '../trade/docking';
import { isOwn } from './seats';
import { dealsAt } from './trading';

/** Ships that are sent somewhere together end up no farther from that point than this many radii, for each root of their number. */
const SPREAD = 4;

/** Where each ship goes when all are sent to a point. They keep their places, drawn in if they are far apart. */
function placesAround(battle: Battle, ships: readonly number[], goal: Point): Point[] {
  const { x, y } = battle.units;
  const { x: middleX, y: middleY } = meanOf(ships.map((unit) => ({ x: x[unit], y: y[unit] })));
  const radius = ships.reduce((sum, unit) => sum + hullOfUnit(battle, unit).radius, 0) / ships.length;
  const widest = ships.reduce(
    (most, unit) => Math.max(most, length(x[unit] - middleX, y[unit] - middleY)),
    1,
  );
  const room = SPREAD * (radius + 20) * Math.sqrt(ships.length);
  const scale = Math.min(1, room / widest);
  const metres = (value: number): number => Math.round(clamp(value, -TABLE_METRES, TABLE_METRES)) + 0;
  return ships.map((unit) => ({
    x: metres(goal.x + (x[unit] - middleX) * scale),
    y: metres(goal.y + (y[unit] - middleY) * scale),
  }));
}

/** Gives an order to those of some units that are a faction's. `giver` is BY_PLAYER or BY_COMMANDER. */
export function orderUnits(
  battle: Battle,
  faction: number,
  giver: number,
  { units: chosen, order, queue }: CommandOf<'order'>,
): void {
  const { units, state } = battle;
  const own = [...new Set(chosen)].filter(
    (unit) => isOwn(battle, unit, faction) && (order.tag !== 'move' || hullOfUnit(battle, unit).mobile),
  );
  if ('target' in order && !(order.target < units.count && isPresent(battle, order.target))) return;
  if ('target' in order && !own.every((unit) => sideSees(battle, units.faction[unit], order.target))) return;
  if ('at' in order && (order.at >= units.count || (order.tag === 'dock' && order.at < 0))) return;
  const places = order.tag === 'move' ? placesAround(battle, own, order) : [];
  if (giver === BY_PLAYER) takeBack(battle, own);
  own.forEach((unit, i) => {
    let orders: Order[] = [];
    if ('target' in order) orders = [{ ...order, target: exactIdOf(battle, order.target) }];
    else if ('at' in order)
      orders = order.at < 0 ? [{ tag: 'collect' }] : [{ tag: order.tag, at: exactIdOf(battle, order.at) }];
    else if (order.tag === 'move') orders = [{ tag: 'move', ...places[i] }];
    else if (order.tag !== 'stop') orders = [{ tag: order.tag }];
    if (order.tag === 'dock' && !queue) orders.unshift(...dealsAt(battle, unit, order.at));
    leaveWing(battle, unit);
    units.ordersFrom[unit] = giver;
    // Nothing would ever follow a hold or a stay that has no end.
    const last = state.roster[unit].orders.at(-1);
    const isEndless = (last?.tag === 'hold' || last?.tag === 'dock') && last.seconds === undefined;
    if (queue && isEndless) state.roster[unit].orders.pop();
    if (queue && last?.tag === 'dock' && isEndless && dockOf(battle, unit) !== unitNamed(battle, last.at))
      state.roster[unit].orders.push({ ...last, seconds: 0 });
    giveOrders(battle, [unit], orders, queue && order.tag !== 'stop' && state.roster[unit].orders.length > 0);
  });
}
