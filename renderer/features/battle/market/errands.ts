import { distance } from '../../../../core/math/vector';
import { whyNoDeal } from '../../../../core/sim/trade/quotes';
import { cratesOf } from '../../../../core/sim/trade/sight';
import type { Hand } from '../../../canvas/navigation';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { offersToPlayer, tradingOf } from '../../../services/battle/view/trading';

const REACH_PIXELS = 14;

/** The wreck whose crate is under the pointer. */
export function crateAt(battleView: BattleView, hand: Hand): number | undefined {
  return cratesOf(tradingOf(battleView)).find((crate) => distance(crate, hand) * hand.zoom < REACH_PIXELS)
    ?.wreck;
}

/** What one of the player's ships could go to another unit for. */
export function errandAt(battleView: BattleView, ship: number, at: number): 'dock' | 'collect' | undefined {
  if (whyNoDeal(tradingOf(battleView), ship, at, 'buy') === undefined) return 'dock';
  return offersToPlayer(battleView).some((pickup) => pickup.at === at) ? 'collect' : undefined;
}
