/** Which items a pickup is for. Its row on the screen and the transfer both come from here. */
import { lotsOf, type Trading } from './holds';
import type { Lot, Pickup } from './state';

/** Of a unit's lots of one item, those that its market will sell. */
function onSale({ state }: Trading, { at, item }: Pickup, lots: Lot[]): Set<Lot> {
  const { left = 0 } = state.trade.markets[at]?.sells.find((each) => each.item === item) ?? {};
  return new Set(lots.filter(({ damage }) => damage === 0).slice(0, left < 0 ? undefined : left));
}

/**
 * Damaged items come first, because no market takes them. What another faction has been offered comes late, and the
 * market's stock last: it is offered only to make up an amount, or when there is nothing else.
 */
function choose(view: Trading, pickup: Pickup, lots: Lot[]): Lot[] {
  const { at, faction, left } = pickup;
  const stock = onSale(view, pickup, lots);
  const promised = new Set(
    view.state.trade.pickups.flatMap((each) =>
      each.at === at && each.faction !== faction ? (each.serials ?? []) : [],
    ),
  );
  const rank = (lot: Lot): number =>
    4 * Number(stock.has(lot)) + 2 * Number(promised.has(lot.serial)) + Number(lot.damage === 0);
  const count = left < 0 ? lots.length - stock.size || lots.length : left;
  return lots.toSorted((a, b) => rank(a) - rank(b)).slice(0, count);
}

/** The stack that a pickup draws on, or the very items that it offers and that are still there. */
export function lotsOffered(view: Trading, pickup: Pickup): Lot[] {
  const { at, item, serial, serials } = pickup;
  const lots = lotsOf(view, at, item, serial);
  if (lots.length === 0 || view.setup.items[item].stackable) return lots;
  if (!serials) return choose(view, pickup, lots);
  const bySerial = new Map(lots.map((lot) => [lot.serial, lot]));
  return serials.flatMap((each) => bySerial.get(each) ?? []);
}
