import {
  type DealOrder,
  type ErrandOrder,
  isErrand,
  type Request,
  requestOf,
} from '../../scenario/elements/orders';
import { type Battle, hullOfUnit, isActive, unitNamed } from '../battle';
import { ticksIn } from '../clock';
import type { Hull } from '../hull';
import { setOut } from '../navigation/helm';
import { refuse } from './books';
import { approach, lieStill, nearestWith, tryToDock } from './docking';
import { isQuote, quote, whyNoDeal, whyNoDocking } from './quotes';
import { cratesOf } from './sight';
import { eachUnitIn, type Errand, strikeOut } from './state';
import { closeEntry, workAt } from './transfers';

/** How captains carry out orders to dock, trade and collect. */

function finish(battle: Battle, unit: number, errand: Errand, reason?: string): true {
  closeEntry(battle, errand);
  strikeOut(battle.state.trade.errands, unit);
  if (reason !== undefined) refuse(battle, unit, errand.at, reason);
  return true;
}

/** Ends the errands of ships that are out of action or have other orders, or all of them when the battle is over. */
export function dropErrands(battle: Battle): void {
  const { state, units } = battle;
  for (const [unit, errand] of eachUnitIn(state.trade.errands)) {
    const order = state.roster[unit].orders.at(0);
    const goesOn =
      isActive(battle, unit) && units.orderedAt[unit] === errand.since && order && isErrand(order);
    if (!goesOn || state.result) finish(battle, unit, errand);
  }
}

/** A ship that is told to collect anything keeps to one place until there is no more there. */
function nextSource(battle: Battle, unit: number, { at }: Errand, request: Request): number {
  if (at >= 0 && isQuote(quote(battle, unit, at, request))) return at;
  const places = [
    ...cratesOf(battle).map(({ wreck }) => wreck),
    ...battle.state.trade.pickups.map(({ at }) => at),
  ];
  return nearestWith(battle, unit, places, (place) => isQuote(quote(battle, unit, place, request)));
}

function stay(battle: Battle, unit: number, errand: Errand, seconds = Infinity): boolean {
  const { state, setup } = battle;
  if (seconds < setup.scenario.timeLimit) state.lastProgress = state.tick;
  return state.tick - errand.arrivedAt >= ticksIn(seconds) && finish(battle, unit, errand);
}

function deal(battle: Battle, unit: number, errand: Errand, order: DealOrder): boolean {
  const terms = quote(battle, unit, errand.at, requestOf(order));
  const { amount = Infinity } = order;
  // An order for as many as there are is done when some have crossed and no more can.
  if (typeof terms === 'string')
    return finish(battle, unit, errand, errand.moved > 0 && amount === Infinity ? undefined : terms);
  const moved = workAt(battle, unit, errand, terms, amount);
  if (moved >= amount) return finish(battle, unit, errand);
  // The order keeps count, so that one which is put off and taken up again asks only for the rest.
  if (moved > 0 && amount < Infinity)
    battle.state.roster[unit].orders[0] = { ...order, amount: amount - moved };
  return false;
}

/** Carries a ship's present order one decision further, and returns whether it is over. */
export function runErrand(battle: Battle, unit: number, order: ErrandOrder): boolean {
  const { state, units } = battle;
  const { trade } = state;
  const since = units.orderedAt[unit];
  trade.inUse = true;
  const errand = (trade.errands[unit] ??= {
    since,
    at: -1,
    arrivedAt: -1,
    item: '',
    moved: 0,
    left: 0,
    seconds: 0,
    work: 0,
    entry: -1,
  });
  const isRoaming = order.tag === 'collect' && order.at === undefined;
  const at = isRoaming ? nextSource(battle, unit, errand, requestOf(order)) : unitNamed(battle, order.at);
  if (at !== errand.at) {
    closeEntry(battle, errand);
    Object.assign(errand, { at, arrivedAt: -1, work: 0 });
    setOut(battle, unit);
  }
  // A unit that has yet to spawn is waited for.
  if (at < 0)
    return (
      isRoaming && finish(battle, unit, errand, errand.moved > 0 ? undefined : 'There is nothing to collect.')
    );

  const reason =
    order.tag === 'dock'
      ? whyNoDocking(battle, unit, at)
      : whyNoDeal(battle, unit, at, requestOf(order).deal);
  if (reason !== undefined) return finish(battle, unit, errand, reason);
  if (!tryToDock(battle, unit, at, errand.arrivedAt >= 0)) {
    closeEntry(battle, errand);
    Object.assign(errand, { arrivedAt: -1, work: 0 });
    const isStranded = !hullOfUnit(battle, unit).mobile;
    return isStranded && finish(battle, unit, errand, 'It cannot fly there.');
  }
  if (errand.arrivedAt < 0) errand.arrivedAt = state.tick;
  return order.tag === 'dock' ? stay(battle, unit, errand, order.seconds) : deal(battle, unit, errand, order);
}

/** Returns whether the ship has somewhere to go. */
export function steerOnErrand(battle: Battle, unit: number, hull: Hull): boolean {
  const { at = -1, arrivedAt = -1 } = battle.state.trade.errands[unit] ?? {};
  if (at >= 0) (arrivedAt < 0 ? approach : lieStill)(battle, unit, hull, at);
  return at >= 0;
}
