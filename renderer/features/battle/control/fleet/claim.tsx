import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../../../core/counted';
import { objectiveText } from '../../../../../core/scenario/elements/logic';
import type { Claim } from '../../../../../core/sim/ending/claim';
import type { BattleView } from '../../../../services/battle/view/battle-view';
import { KeyedButton } from '../keyed';

const MOST_NAMED = 2;

function forgoneBy({ objectives, crates }: Claim, { rules, names }: BattleView): string[] {
  const named = objectives
    .slice(0, MOST_NAMED)
    .map((number) => `“${objectiveText(rules.plan.objectives[number].value, names)}”`);
  const more = objectives.length - named.length;
  return [
    ...named,
    ...(more > 0 ? [counted(more, 'more objective')] : []),
    ...(crates > 0 ? [`${counted(crates, 'crate')} of salvage`] : []),
  ];
}

/** Offers to end a battle that the player is sure to win, and says what that would cost. */
export function VictoryClaim({ battleView }: { battleView: BattleView }): ReactNode {
  const { claim } = battleView.frame;
  if (!claim) return null;
  const forgone = forgoneBy(claim, battleView);
  return (
    <section className="card offer claim" aria-label="Certain victory">
      <Trophy />
      <div className="two-lines">
        <strong role="alert">The enemy is beaten</strong>
        {forgone.length > 0 ? (
          <span className="warning-text">You would forgo {forgone.join(', ')}.</span>
        ) : (
          <span className="faint">You can end the battle now.</span>
        )}
      </div>
      <KeyedButton id="claim-victory">Claim victory</KeyedButton>
    </section>
  );
}
