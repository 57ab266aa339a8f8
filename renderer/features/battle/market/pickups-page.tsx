import type { ReactNode } from 'react';
import { describeCredits } from '../../../../core/scenario/credits';
import { nameOfItem } from '../../../../core/sim/trade/quotes';
import { cratesOf, whyNobodyCollects, type Crate } from '../../../../core/sim/trade/sight';
import type { Lot } from '../../../../core/sim/trade/state';
import { LongList } from '../../../ui/long-list';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { DealForm } from './deal-form';
import { offersFor, type Offered } from './pickup-rows';
import { canDeal, type Counter } from './store';
import {
  describeDamage,
  describeDistance,
  describeLot,
  tradingOf,
} from '../../../services/battle/view/trading';
import { give } from '../../../services/battle/shown';

function Lines({ first, second }: { first: string; second: string }): ReactNode {
  return (
    <div className="two-lines" title={`${first}, ${second}`}>
      <span className="path">{first}</span>
      <span className="faint path">{second}</span>
    </div>
  );
}

function describeHarm(battleView: BattleView, lots: Lot[]): string[] {
  if (lots.length > 1) return [`${lots.filter(({ damage }) => damage > 0).length} damaged`];
  return lots[0].serial > 0 ? [describeDamage(battleView, lots[0])] : [];
}

function PickupRow({ battleView, ship, pickup, lots }: Counter & Offered): ReactNode {
  const { at, item, price, owner, faction, number } = pickup;
  const { serial } = lots[0];
  const goods = lots.map((lot) => describeLot(battleView, lot)).join(', ');
  const name = serial > 0 ? goods : nameOfItem(battleView, item);
  const isOurs = owner === battleView.frame.units.faction[ship];
  const obstacle = isOurs ? whyNobodyCollects(tradingOf(battleView), pickup) : undefined;
  return (
    <div className="ware">
      <Lines
        first={goods}
        second={[
          price > 0 ? `${describeCredits(price)} each` : 'free',
          ...describeHarm(battleView, lots),
        ].join(', ')}
      />
      <Lines
        first={
          isOurs ? `Offered to ${battleView.factionName(faction)}` : `From ${battleView.factionName(owner)}`
        }
        second={battleView.nameOf(at) + (isOurs ? '' : `, ${describeDistance(battleView, ship, at)}`)}
      />
      {isOurs ? (
        <p className="deal">
          {obstacle && <span className="warning-text">{obstacle}</span>}
          <button
            aria-label={`Withdraw ${name}`}
            disabled={!canDeal(battleView, ship)}
            onClick={() => give({ type: 'withdraw-pickup', number })}
          >
            Withdraw
          </button>
        </p>
      ) : (
        <DealForm
          {...{ battleView, ship, at, name }}
          request={{ deal: 'collect', item, serial: serial || undefined }}
        />
      )}
    </div>
  );
}

function CrateRow({ battleView, ship, crate: { wreck, lots } }: Counter & { crate: Crate }): ReactNode {
  const name = `the crate of ${battleView.nameOf(wreck)}`;
  return (
    <div className="ware">
      <Lines first={lots.map((lot) => describeLot(battleView, lot)).join(', ')} second="adrift" />
      <Lines
        first={`Wreck of ${battleView.nameOf(wreck)}`}
        second={describeDistance(battleView, ship, wreck)}
      />
      <DealForm {...{ battleView, ship, name }} at={wreck} request={{ deal: 'collect' }} />
    </div>
  );
}

/** The offers that a ship's faction has made or been made, and the crates that anybody may take. */
export function PickupsPage(counter: Counter): ReactNode {
  const { battleView, ship } = counter;
  const view = tradingOf(battleView);
  const rows = [...offersFor(view, battleView.frame.units.faction[ship]), ...cratesOf(view)];
  if (rows.length === 0)
    return <p className="empty">No offers and no crates. Make an offer from the inventory.</p>;
  return (
    <LongList label="Pickups" items={rows} rowHeight={44}>
      {(row) =>
        'wreck' in row ? (
          <CrateRow {...counter} crate={row} />
        ) : (
          <PickupRow key={`${row.pickup.number} ${row.lots[0].serial}`} {...counter} {...row} />
        )
      }
    </LongList>
  );
}
