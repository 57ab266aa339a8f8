import type { ReactNode } from 'react';
import { describeCredits } from '../../../../core/scenario/credits';
import { billForRearming } from '../../../../core/sim/trade/rearming';
import { canDeal, type Counter } from './store';
import { describeLot, tradingOf } from '../../../services/battle/view/trading';
import { give } from '../../../services/battle/shown';

/** It orders just what it prices, so what the guns fire on the way there adds nothing to the bill. */
export function RearmForm({ battleView, ship, at }: Required<Counter>): ReactNode {
  const { loads, total, isPartial } = billForRearming(tradingOf(battleView), ship, at);
  const rearm = (): void => {
    for (const load of loads) give({ type: 'trade', unit: ship, at, deal: 'rearm', ...load });
  };
  return (
    <p
      className="deal"
      title={loads.map((load) => describeLot(battleView, { ...load, serial: 0 })).join(', ')}
    >
      <span className={isPartial ? 'warning-text' : 'faint'}>
        {total > 0 ? describeCredits(total) : 'free'}
        {isPartial && ', for a part'}
      </span>
      <button disabled={!canDeal(battleView, ship)} onClick={rearm}>
        Rearm
      </button>
    </p>
  );
}
