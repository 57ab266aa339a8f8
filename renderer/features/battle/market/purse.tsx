import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../../core/counted';
import { describeCredits } from '../../../../core/scenario/credits';
import { commandNamed } from '../../../services/commands/registry';
import { KeyOf } from '../control/keyed';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { openMarket, toggleMarket, useMarket } from './store';
import { hasTrade, offersToPlayer } from '../../../services/battle/view/trading';

/** The player's credits, or each faction's when there is no player, and the way to the market screen. */
export function Purse({ battleView }: { battleView: BattleView }): ReactNode {
  const isOpen = useMarket((state) => state.isOpen);
  const { player } = battleView.rules;
  const { credits: purses } = battleView.frame;
  // Rewards are paid in battles without trade too.
  if (!hasTrade(battleView) && !(player < 0 ? purses.some(Boolean) : purses[player])) return null;
  const offers = offersToPlayer(battleView).length;
  return (
    <div className="purse" role="group" aria-label="Credits">
      {purses.map(
        (credits, faction) =>
          (player < 0 ? credits > 0 : faction === player) && (
            <p key={faction} title={battleView.factionName(faction)}>
              <Coins color={battleView.colors[faction]} /> {describeCredits(credits)}
            </p>
          ),
      )}
      {hasTrade(battleView) && (
        <button aria-pressed={isOpen} onClick={() => toggleMarket(battleView)}>
          Market <KeyOf command={commandNamed('market')} />
        </button>
      )}
      {offers > 0 && (
        <button className="quiet warning-text" onClick={() => openMarket(battleView, 'Pickups')}>
          {counted(offers, 'pickup')} on offer
        </button>
      )}
    </div>
  );
}
