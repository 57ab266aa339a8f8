import { FlagTriangleRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { designName } from '../../../../../core/content/fits/designs';
import { objectiveText } from '../../../../../core/scenario/elements/logic';
import { TICK } from '../../../../../core/sim/clock';
import type { BattleView } from '../../../../services/battle/view/battle-view';
import { KeyedButton } from '../keyed';
import { openOffers } from './orders';
import { inspectUnit } from '../../../../services/battle/shown';

/** The oldest offer of surrender that waits for the player. The others follow it in turn. */
export function SurrenderOffer({ battleView }: { battleView: BattleView }): ReactNode {
  const { tick } = battleView.frame;
  const offers = openOffers(battleView);
  const offer = offers.at(0);
  if (!offer) return null;
  const { unit, until, fails } = offer;
  return (
    <section className="card offer" aria-label="Surrender">
      <FlagTriangleRight />
      <div className="two-lines">
        <button className="quiet" title="Show its card" onClick={() => inspectUnit(unit)}>
          <span role="alert">
            <strong style={{ color: battleView.colorOf(unit) }}>{battleView.nameOf(unit)}</strong> offers to
            surrender
          </span>
        </button>
        <span className="faint">
          {designName(battleView.hullOf(unit).type)}. Your crews answer in {Math.ceil((until - tick) * TICK)}{' '}
          s{offers.length > 1 && `. ${offers.length - 1} more waiting`}
        </span>
        {fails !== undefined && (
          <span className="warning-text">
            Accepting fails an objective:{' '}
            {objectiveText(battleView.rules.plan.objectives[fails].value, battleView.names)}
          </span>
        )}
      </div>
      <KeyedButton id="accept-surrender">Accept</KeyedButton>
      <KeyedButton id="refuse-surrender">Refuse</KeyedButton>
    </section>
  );
}
