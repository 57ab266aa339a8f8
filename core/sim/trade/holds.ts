import { capacityOf, howManyFit } from '../../content/definitions/item';
import { type Battle, hullOfUnit } from '../battle';
import type { BattleState } from '../state';
import { type Lot, strikeOut } from './state';

/** As much of a battle as it takes to look at its trade. A `Battle` is one, and a screen can make one from a frame. */
export interface Trading extends Pick<Battle, 'setup' | 'rules' | 'units' | 'sections' | 'mounts'> {
  state: Pick<BattleState, 'trade' | 'credits' | 'hostile'>;
}

/** What is in a unit's hold or store, or in its crate once it is destroyed. */
export function inventoryOf({ state }: Trading, unit: number): readonly Lot[] {
  return state.trade.holds[unit] ?? [];
}

/** The tonnes that a unit carries, and has room for in all. A store's capacity may be Infinity. */
export function loadOf(view: Trading, unit: number): { tonnes: number; capacity: number } {
  return {
    tonnes: inventoryOf(view, unit).reduce(
      (sum, { item, amount }) => sum + amount * view.setup.items[item].mass,
      0,
    ),
    capacity: capacityOf(hullOfUnit(view, unit).type),
  };
}

/** How many more of an item a unit has room for. */
export function roomFor(view: Trading, unit: number, item: string): number {
  const { tonnes, capacity } = loadOf(view, unit);
  return howManyFit(view.setup.items[item], capacity - tonnes);
}

/** A unit's lots of one item. A serial other than 0 picks one individual item. */
export function lotsOf(view: Trading, unit: number, item: string, serial = 0): Lot[] {
  return inventoryOf(view, unit).filter(
    (lot) => lot.item === item && (serial === 0 || lot.serial === serial),
  );
}

export function amountIn(lots: readonly Lot[]): number {
  return lots.reduce((sum, { amount }) => sum + amount, 0);
}

export function putIn({ state: { trade } }: Trading, unit: number, lot: Lot): void {
  if (lot.amount === 0) return;
  const hold = (trade.holds[unit] ??= []);
  const stack = lot.serial === 0 && hold.find(({ item }) => item === lot.item);
  if (stack) stack.amount += lot.amount;
  else hold.push({ ...lot });
}

/** `lot` is one of the unit's own. */
export function takeFromHold({ state: { trade } }: Trading, unit: number, lot: Lot, amount: number): void {
  const hold = trade.holds[unit] ?? [];
  lot.amount -= amount;
  if (lot.amount === 0) hold.splice(hold.indexOf(lot), 1);
  if (hold.length === 0) strikeOut(trade.holds, unit);
}
