import { errandFor, isDeal, type Order } from '../../scenario/elements/orders';
import { type Battle, exactIdOf, idOfFaction, unitNamed } from '../battle';
import type { CommandOf } from '../commands';
import { leaveWing } from '../navigation/formation';
import { dockOf } from '../trade/docking';
import { offerPickup } from '../trade/pickups';
import { isOwn } from './seats';

/** The player's deals. Whatever is refused is told on the next decision, like any other refusal. */

/** A deal waits for the deals that the ship is about to make, and comes before the rest of its orders. */
export function orderDeal(battle: Battle, given: CommandOf<'trade'>): void {
  const { units, state } = battle;
  const { unit, at } = given;
  if (!isOwn(battle, unit) || at < 0 || at >= units.count) return;
  const { orders } = state.roster[unit];
  const other = orders.findIndex((order) => !isDeal(order));
  const place = other < 0 ? orders.length : other;
  orders.splice(place, 0, errandFor(exactIdOf(battle, at), given));
  if (place === 0) units.orderedAt[unit] = -1;
  units.holding[unit] = 0;
  leaveWing(battle, unit);
}

/** The deals that a ship is to make at a place. It keeps them when it is told to dock there. */
export function dealsAt(battle: Battle, unit: number, at: number): Order[] {
  return battle.state.roster[unit].orders.filter(
    (order) => isDeal(order) && unitNamed(battle, order.at) === at,
  );
}

/** A docked ship with nothing else to do stays docked. */
export function cancelDeals(battle: Battle, unit: number): void {
  if (!isOwn(battle, unit)) return;
  const record = battle.state.roster[unit];
  const kept = record.orders.filter((order) => !isDeal(order));
  if (kept.length === record.orders.length) return;
  const at = dockOf(battle, unit);
  if (kept.length === 0 && at >= 0) kept.push({ tag: 'dock', at: exactIdOf(battle, at) });
  if (kept.at(0) !== record.orders[0]) battle.units.orderedAt[unit] = -1;
  record.orders = kept;
}

export function orderPickup(battle: Battle, { unit, faction, serial, ...terms }: CommandOf<'pickup'>): void {
  if (isOwn(battle, unit) && faction >= 0 && faction < battle.rules.sides.length)
    offerPickup(battle, unit, { ...terms, for: idOfFaction(battle, faction) }, serial);
}

export function withdrawPickup({ state: { trade }, rules }: Battle, number: number): void {
  trade.pickups = trade.pickups.filter((each) => each.number !== number || each.owner !== rules.player);
}
