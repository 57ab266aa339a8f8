import { costOf } from '../../scenario/credits';
import type { Battle } from '../battle';
import { DECISION } from '../clock';
import { restorable, restore } from '../damage/stats';
import { loadGuns } from './ammunition';
import { announceEntry, countDelivery, enter, moveCredits } from './books';
import { putIn, takeFromHold } from './holds';
import type { Quote } from './quotes';
import type { Errand } from './state';

/**
 * Cargo crosses one item at a time, and each is paid for as it does. Nothing is ever between two holds, so whatever
 * interrupts a transfer costs only the time spent on the next item.
 */

/** Tells of what has crossed. Anything more goes into a new entry. */
export function closeEntry(battle: Battle, errand: Errand): void {
  if (errand.entry >= 0) announceEntry(battle, battle.state.trade.entries[errand.entry]);
  errand.entry = -1;
}

function mend(battle: Battle, unit: number, points: number): void {
  const forHull = Math.min(points, restorable(battle, unit, 'hull'));
  restore(battle, unit, 'hull', forHull);
  restore(battle, unit, 'armor', points - forHull);
}

function cross(
  battle: Battle,
  unit: number,
  errand: Errand,
  { kind, lot, price, offer }: Quote,
  amount: number,
): void {
  const { entries } = battle.state.trade;
  const [from, to] = kind === 'sale' ? [unit, errand.at] : [errand.at, unit];
  const open = errand.entry < 0 ? undefined : entries[errand.entry];
  const isSameDeal =
    open?.kind === kind &&
    open.item === lot.item &&
    open.price === price &&
    open.fromFaction === battle.units.faction[from] &&
    open.toFaction === battle.units.faction[to];
  if (!isSameDeal) {
    closeEntry(battle, errand);
    errand.entry = enter(battle, kind, from, to, lot, { amount: 0, price });
  }
  const entry = entries[errand.entry];
  entry.amount += amount;
  moveCredits(battle, entry.toFaction, entry.fromFaction, costOf(amount, price));
  countDelivery(battle, entry, amount);
  if (offer && offer.left > 0) offer.left -= amount;
  if (kind === 'repair') return mend(battle, unit, amount);

  const loaded = kind === 'purchase' ? loadGuns(battle, to, lot.item, amount) : 0;
  entry.spent += loaded;
  putIn(battle, to, { ...lot, amount: amount - loaded });
  takeFromHold(battle, from, lot, amount);
  if (lot.serial > 0) closeEntry(battle, errand);
}

/** Works until the next decision on up to `wanted` of what is quoted, and returns how many have crossed. */
export function workAt(battle: Battle, unit: number, errand: Errand, terms: Quote, wanted: number): number {
  const { lot, seconds } = terms;
  const most = Math.min(wanted, terms.most);
  if (errand.item !== lot.item) errand.work = 0;
  errand.work += DECISION;
  const amount = Math.min(most, lot.amount, Math.floor(errand.work / seconds + 1e-9));
  errand.work = Math.min(seconds, Math.max(0, errand.work - amount * seconds));
  Object.assign(errand, { item: lot.item, seconds, moved: errand.moved + amount, left: most - amount });
  battle.state.lastProgress = battle.state.tick;
  if (amount > 0) cross(battle, unit, errand, terms, amount);
  return amount;
}
