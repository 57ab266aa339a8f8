import { lotsOffered } from '../../../../core/sim/trade/offered';
import type { Trading } from '../../../../core/sim/trade/holds';
import type { Lot, Pickup } from '../../../../core/sim/trade/state';

export interface Offered {
  pickup: Pickup;
  /** Never empty, and with no more than is offered. */
  lots: Lot[];
}

/**
 * The offers that a faction has made, one to a row, and those made to it, with a row for each individual item.
 * One's own offer shows at once, though the other side is told only when the battle goes on.
 */
export function offersFor(view: Trading, own: number): Offered[] {
  return view.state.trade.pickups.flatMap((pickup) => {
    const { owner, faction, isOpen, left } = pickup;
    if (left === 0 || !(owner === own || (isOpen && faction === own))) return [];
    const lots = lotsOffered(view, pickup).map((lot) => ({
      ...lot,
      amount: Math.min(lot.amount, left < 0 ? Infinity : left),
    }));
    if (owner !== own) return lots.map((lot) => ({ pickup, lots: [lot] }));
    return lots.length > 0 ? { pickup, lots } : [];
  });
}
