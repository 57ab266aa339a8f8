import { distance } from '../../../../core/math/vector';
import { inventoryOf, type Trading } from '../../../../core/sim/trade/holds';
import { nameOfItem } from '../../../../core/sim/trade/quotes';
import { openPickups } from '../../../../core/sim/trade/sight';
import type { Lot, Pickup } from '../../../../core/sim/trade/state';
import { rounded, type Names } from '../../../../core/scenario/names';
import type { Showing } from '../battle-view';

/** The frame on the screen, as the simulation's own quotes read it. */
export function tradingOf({ setup, rules, frame }: Showing): Trading {
  const { units, sections, mounts } = frame;
  return { setup, rules, units, sections, mounts, ledger: frame };
}

export function hasTrade({ frame }: Showing): boolean {
  return frame.trade.inUse;
}

export function hasCargo(showing: Showing, unit: number): boolean {
  return inventoryOf(tradingOf(showing), unit).length > 0;
}

export function offersToPlayer(showing: Showing): Pickup[] {
  return openPickups(tradingOf(showing)).filter(({ faction }) => faction === showing.rules.player);
}

/** Such as "40 Ore", or "Drill head #2" for an individual item. */
export function describeLot(showing: Showing, { item, amount, serial }: Omit<Lot, 'damage'>): string {
  const name = nameOfItem(showing, item);
  return serial > 0 ? `${name} #${serial}` : `${amount} ${name}`;
}

export function describeDamage({ setup }: Showing, { item, damage }: Pick<Lot, 'item' | 'damage'>): string {
  return damage > 0 ? `damage ${rounded(damage)} of ${setup.items[item].mass}` : 'undamaged';
}

export function describeDistance(showing: Showing, unit: number, other: number): string {
  return `${(distance(showing.poseOf(unit), showing.poseOf(other)) / 1000).toFixed(1)} km away`;
}

/** Names for orders and events, which give an item by its key or its id, and a unit by any of its ids. */
export function namesIn(showing: Showing): Names {
  return (kind, id) => {
    const { items } = showing.setup;
    const item =
      kind === 'item' && Object.entries(items).find(([key, value]) => key === id || value.id === id);
    if (item) return nameOfItem(showing, item[0]);
    const unit = kind === 'unit' ? showing.lastOf(id) : undefined;
    return unit === undefined ? showing.names(kind, id) : showing.nameOf(unit);
  };
}
