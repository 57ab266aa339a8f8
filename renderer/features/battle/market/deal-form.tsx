import { useState, type ReactNode } from 'react';
import { capitalised } from '../../../../core/capitalised';
import { MOST_AMOUNT } from '../../../../core/scenario/elements/cargo';
import { costOf, describeCredits } from '../../../../core/scenario/credits';
import type { Request } from '../../../../core/scenario/elements/orders';
import { quote } from '../../../../core/sim/trade/quotes';
import { RearmForm } from './rearm-form';
import { canDeal, type Counter } from './store';
import { tradingOf } from '../../../services/battle/view/trading';
import { give } from '../../../services/battle/shown';

interface DealProps extends Required<Counter> {
  request: Request;
  /** What is dealt in, for the controls' labels. */
  name: string;
}

/**
 * An amount, what it comes to, and the button that makes the deal, or else why there is none. With no amount typed,
 * a ship buys one, and does as much as it can of anything else. The amount stays after a deal, or a second press would
 * deal in everything.
 */
export function DealForm({ battleView, ship, at, request, name }: DealProps): ReactNode {
  const [typed, setTyped] = useState('');
  const answer = quote(tradingOf(battleView), ship, at, request);
  if (typeof answer === 'string') return <p className="deal faint">{answer}</p>;
  const { deal, item, serial } = request;
  const most = Math.min(answer.most, MOST_AMOUNT);
  if (deal === 'rearm') return <RearmForm {...{ battleView, ship, at }} />;
  // A crate may hold several items, and is free.
  const isOpenEnded = deal === 'collect' && item === undefined;
  const usual = deal === 'buy' ? 1 : most;
  const amount = typed === '' ? usual : Number(typed);
  const verb = capitalised(deal);
  return (
    <form
      className="deal"
      onSubmit={(event) => {
        event.preventDefault();
        give({ type: 'trade', unit: ship, at, ...request, amount: isOpenEnded ? undefined : amount });
      }}
    >
      {!isOpenEnded && (
        <span className="faint">
          {answer.price > 0 ? describeCredits(costOf(Math.max(0, amount), answer.price)) : 'free'}
        </span>
      )}
      {!isOpenEnded && serial === undefined && (
        <input
          type="number"
          aria-label={`Amount of ${name} to ${deal}`}
          title={`Up to ${most}`}
          min={1}
          max={most}
          placeholder={String(usual)}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      )}
      <button
        aria-label={deal === 'repair' ? undefined : `${verb} ${name}`}
        disabled={!canDeal(battleView, ship)}
      >
        {verb}
      </button>
    </form>
  );
}
