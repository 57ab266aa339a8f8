import { distance } from '../../../../core/math/vector';
import { rounded } from '../../../../core/number-text';
import { inventoryOf, type Trading } from '../../../../core/sim/trade/holds';
import { nameOfItem } from '../../../../core/sim/trade/quotes';
import { openPickups } from '../../../../core/sim/trade/sight';
import type { Lot, Pickup } from '../../../../core/sim/trade/state';
import type { Names } from '../../../../core/scenario/names';
import type { BattleView } from './battle-view';

/** The frame on the screen, as the simulation's own quotes read it. */
export function tradingOf({ setup, rules, frame }: BattleView): Trading {
  const { units, sections, mounts } = frame;
  return { setup, rules, units, sections, mounts, state: frame };
}

export function hasTrade({ frame }: BattleView): boolean {
  return frame.trade.inUse;
}

export function hasCargo(battleView: BattleView, unit: number): boolean {
  return inventoryOf(tradingOf(battleView), unit).length > 0;
}

export function offersToPlayer(battleView: BattleView): Pickup[] {
  return openPickups(tradingOf(battleView)).filter(({ faction }) => faction === battleView.rules.player);
}

/** Such as "40 Ore", or "Drill head #2" for an individual item. */
export function describeLot(battleView: BattleView, { item, amount, serial }: Omit<Lot, 'damage'>): string {
  const name = nameOfItem(battleView, item);
  return serial > 0 ? `${name} #${serial}` : `${amount} ${name}`;
}

export function describeDamage(
  { setup }: BattleView,
  { item, damage }: Pick<Lot, 'item' | 'damage'>,
): string {
  return damage > 0 ? `damage ${rounded(damage)} of ${setup.items[item].mass}` : 'undamaged';
}

export function describeDistance(battleView: BattleView, unit: number, other: number): string {
  return `${(distance(battleView.poseOf(unit), battleView.poseOf(other)) / 1000).toFixed(1)} km away`;
}

/** Names for orders and events, which give an item by its key or its id, and a unit by any of its ids. */
export function namesIn(battleView: BattleView): Names {
  return (kind, id) => {
    const { items } = battleView.setup;
    const item =
      kind === 'item' && Object.entries(items).find(([key, value]) => key === id || value.id === id);
    if (item) return nameOfItem(battleView, item[0]);
    const unit = kind === 'unit' ? battleView.lastOf(id) : undefined;
    return unit === undefined ? battleView.names(kind, id) : battleView.nameOf(unit);
  };
}
