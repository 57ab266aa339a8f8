import { useState, type ReactNode } from 'react';
import { capitalised } from '../../../../core/capitalised';
import { describeCredits } from '../../../../core/scenario/credits';
import { amountIn, lotsOf } from '../../../../core/sim/trade/holds';
import { LongList } from '../../../ui/long-list';
import { SearchField } from '../../../ui/search-field';
import { Segments } from '../../../ui/segments';
import { DealForm } from './deal-form';
import { useMarket, type Counter } from './store';
import { tradingOf } from '../../../services/battle/view/trading';
import { filtered, NO_FILTER, SIDES, WARE_KINDS, waresAt, type Filter, type Ware } from './wares';

function WareRow({ ware, ...counter }: Required<Counter> & { ware: Ware }): ReactNode {
  const { battleView, ship } = counter;
  const { name, side, price, left, request, answer } = ware;
  const { item } = request;
  const aboard = item === undefined ? 0 : amountIn(lotsOf(tradingOf(battleView), ship, item));
  const isChosenByHand = side === 'buys' && typeof answer !== 'string' && answer.lot.serial > 0;
  return (
    <div className="ware">
      <div className="two-lines">
        <strong className="path">{name}</strong>
        <span className="faint path">
          {item === undefined ? 'a service' : `${battleView.setup.items[item].mass} t each`}
          {aboard > 0 && `, ${aboard} aboard`}
        </span>
      </div>
      <div className="two-lines">
        <span>
          <span className={`side-${side}`}>{capitalised(side)}</span>{' '}
          {price === undefined ? 'what the guns need' : `at ${describeCredits(price)}`}
          {request.deal === 'repair' && ' a point'}
        </span>
        {left !== undefined && (
          <span className="faint">
            {left} {side === 'buys' ? 'wanted' : 'in stock'}
          </span>
        )}
      </div>
      {isChosenByHand ? (
        <p className="deal">
          <button onClick={() => useMarket.setState({ page: 'Inventory' })}>Choose which to sell…</button>
        </p>
      ) : (
        <DealForm {...counter} request={request} name={name} />
      )}
    </div>
  );
}

/** What a market buys and sells. */
export function MarketPage({ battleView, ship, at }: Counter): ReactNode {
  const [filter, setFilter] = useState(NO_FILTER);
  if (at === undefined) return <p className="empty">There is no market in this battle.</p>;
  const narrow = (change: Partial<Filter>): void => setFilter({ ...filter, ...change });
  const wares = filtered(waresAt(tradingOf(battleView), ship, at), filter);
  return (
    <>
      <div className="market-line" role="search" aria-label="Filters">
        <SearchField
          label="Search the market"

          value={filter.text}
          onChange={(text) => narrow({ text })}
        />
        <Segments label="Side" values={SIDES} chosen={filter.side} onChoose={(side) => narrow({ side })} />
        <select
          aria-label="Kind"
          value={filter.kind}
          onChange={({ target }) => narrow({ kind: target.value })}
        >
          <option value="">Every kind</option>
          {WARE_KINDS.map((kind) => (
            <option key={kind} value={kind}>
              {capitalised(kind)}
            </option>
          ))}
        </select>
        <label title="Only what the ship has to sell, or can both pay for and carry">
          <input
            type="checkbox"
            checked={filter.isPossible}
            onChange={({ target }) => narrow({ isPossible: target.checked })}
          />
          What I can trade
        </label>
      </div>
      {wares.length === 0 && <p className="empty">Nothing matches.</p>}
      <LongList label="Wares" items={wares} rowHeight={44}>
        {(ware) => (
          <WareRow key={`${ware.request.deal} ${ware.request.item}`} {...{ battleView, ship, at, ware }} />
        )}
      </LongList>
    </>
  );
}
