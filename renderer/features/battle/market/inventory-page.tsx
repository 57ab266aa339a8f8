import { Gift, History } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { MOST_PRICE } from '../../../../core/scenario/elements/cargo';
import { rounded } from '../../../../core/number-text';
import { inventoryOf } from '../../../../core/sim/trade/holds';
import { nameOfItem } from '../../../../core/sim/trade/quotes';
import { whyNoPickup } from '../../../../core/sim/trade/sight';
import type { Lot } from '../../../../core/sim/trade/state';
import { LongList } from '../../../ui/long-list';
import { DealForm } from './deal-form';
import { Provenance } from './ledger-page';
import { canDeal, useMarket, type Counter } from './store';
import { describeDamage, describeLot, tradingOf } from '../../../services/battle/view/trading';
import { give } from '../../../services/battle/shown';

type LotProps = Counter & { lot: Lot };

/** Lets another faction collect a lot, or some of it. */
function OfferForm({ battleView, ship, lot: { item, serial, amount } }: LotProps): ReactNode {
  const takers = [...battleView.setup.scenario.factions.keys()].filter(
    (faction) => whyNoPickup(tradingOf(battleView), { at: ship, faction, item, serial }) === undefined,
  );
  if (takers.length === 0) return <p className="faint">There is no other faction but enemies.</p>;
  const offer = (typed: FormData): void => {
    const [faction, price] = [Number(typed.get('faction')), Number(typed.get('price'))];
    const which = serial > 0 ? { serial } : { amount: Number(typed.get('amount')) || amount };
    give({ type: 'pickup', unit: ship, faction, item, price, ...which });
    useMarket.setState({ page: 'Pickups' });
  };
  return (
    <form className="market-line" aria-label="Pickup offer" action={offer}>
      <label>
        Offer to
        <select name="faction">
          {takers.map((faction) => (
            <option key={faction} value={faction}>
              {battleView.factionName(faction)}
            </option>
          ))}
        </select>
      </label>
      {serial === 0 && (
        <label>
          Amount <input name="amount" type="number" min={1} max={amount} placeholder={String(amount)} />
        </label>
      )}
      <label>
        Credits each{' '}
        <input name="price" type="number" min={0} max={MOST_PRICE} step={0.01} placeholder="free" />
      </label>
      <button className="primary end">Make the offer</button>
    </form>
  );
}

function LotRow(props: LotProps): ReactNode {
  const { battleView, ship, at, lot } = props;
  const [shown, setShown] = useState<'offer' | 'provenance'>();
  const toggle = (part: typeof shown): void => setShown(shown === part ? undefined : part);
  const { item, serial, amount, damage } = lot;
  const name = serial > 0 ? describeLot(battleView, lot) : nameOfItem(battleView, item);
  return (
    <>
      <div className="ware">
        <div className="two-lines">
          <strong className="path">{describeLot(battleView, lot)}</strong>
          <span className={damage > 0 ? 'faint warning-text' : 'faint'}>
            {rounded(amount * battleView.setup.items[item].mass)} t
            {serial > 0 && `, ${describeDamage(battleView, lot)}`}
          </span>
        </div>
        <div className="market-line">
          <button
            className="quiet"
            aria-label={`Offer ${name} for pickup`}
            aria-expanded={shown === 'offer'}
            disabled={!canDeal(battleView, ship)}
            onClick={() => toggle('offer')}
          >
            <Gift /> Offer
          </button>
          {serial > 0 && (
            <button
              className="quiet"
              aria-label={`Provenance of ${name}`}
              aria-expanded={shown === 'provenance'}
              onClick={() => toggle('provenance')}
            >
              <History /> Provenance
            </button>
          )}
        </div>
        {at !== undefined && (
          <DealForm
            {...{ battleView, ship, at, name }}
            request={{ deal: 'sell', item, serial: serial || undefined }}
          />
        )}
      </div>
      {shown && (
        <div className="lot-details">
          {shown === 'offer' ? (
            <OfferForm {...props} />
          ) : (
            <Provenance battleView={battleView} serial={serial} />
          )}
        </div>
      )}
    </>
  );
}

/** A ship's cargo, each individual item on a line of its own, with what the market would pay. */
export function InventoryPage(counter: Counter): ReactNode {
  const lots = inventoryOf(tradingOf(counter.battleView), counter.ship);
  if (lots.length === 0) return <p className="empty">The hold is empty.</p>;
  return (
    <LongList label="Inventory" items={lots} rowHeight={44}>
      {(lot) => <LotRow key={`${lot.item} ${lot.serial}`} {...counter} lot={lot} />}
    </LongList>
  );
}
