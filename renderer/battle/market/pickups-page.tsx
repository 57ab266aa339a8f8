import type { ReactNode } from 'react';
import { describeCredits } from '../../../core/scenario/credits';
import { lotsOf } from '../../../core/sim/trade/holds';
import { nameOfItem } from '../../../core/sim/trade/quotes';
import { cratesOf, type Crate } from '../../../core/sim/trade/sight';
import type { Pickup } from '../../../core/sim/trade/state';
import { LongList } from '../../ui/long-list';
import { give } from '../playback';
import { DealForm } from './deal-form';
import { canDeal, type Counter } from './store';
import { describeDamage, describeDistance, describeLot, tradingOf } from './trading';

function Lines({ first, second }: { first: string; second: string }): ReactNode {
  return (
    <div className="two-lines" title={`${first}, ${second}`}>
      <span className="path">{first}</span>
      <span className="faint path">{second}</span>
    </div>
  );
}

function PickupRow({ showing, ship, pickup }: Counter & { pickup: Pickup }): ReactNode {
  const { at, item, serial, left, price, owner, faction, number } = pickup;
  const name = nameOfItem(showing, item);
  const damaged = lotsOf(tradingOf(showing), at, item, serial).filter(({ damage }) => damage > 0);
  const harm =
    damaged.length > 1 ? `${damaged.length} damaged` : damaged.map((lot) => describeDamage(showing, lot));
  const isOurs = owner === showing.frame.units.faction[ship];
  return (
    <div className="ware">
      <Lines
        first={describeLot(showing, { item, serial, amount: left })}
        second={[price > 0 ? `${describeCredits(price)} each` : 'free', harm].flat().join(', ')}
      />
      <Lines
        first={isOurs ? `Offered to ${showing.factionName(faction)}` : `From ${showing.factionName(owner)}`}
        second={showing.nameOf(at) + (isOurs ? '' : `, ${describeDistance(showing, ship, at)}`)}
      />
      {isOurs ? (
        <p className="deal">
          <button
            aria-label={`Withdraw ${name}`}
            disabled={!canDeal(showing, ship)}
            onClick={() => give({ type: 'withdraw-pickup', number })}
          >
            Withdraw
          </button>
        </p>
      ) : (
        <DealForm
          {...{ showing, ship, at, name }}
          request={{ deal: 'collect', item, serial: serial || undefined }}
        />
      )}
    </div>
  );
}

function CrateRow({ showing, ship, crate: { wreck, lots } }: Counter & { crate: Crate }): ReactNode {
  const name = `the crate of ${showing.nameOf(wreck)}`;
  return (
    <div className="ware">
      <Lines first={lots.map((lot) => describeLot(showing, lot)).join(', ')} second="adrift" />
      <Lines first={`Wreck of ${showing.nameOf(wreck)}`} second={describeDistance(showing, ship, wreck)} />
      <DealForm {...{ showing, ship, name }} at={wreck} request={{ deal: 'collect' }} />
    </div>
  );
}

/** The offers that a ship's faction has made or been made, and the crates that anybody may take. */
export function PickupsPage(counter: Counter): ReactNode {
  const { showing, ship } = counter;
  const own = showing.frame.units.faction[ship];
  const rows = [
    // One's own offer shows at once, though the other side is told only when the battle goes on.
    ...showing.frame.trade.pickups.filter(
      ({ owner, faction, isOpen }) => owner === own || (isOpen && faction === own),
    ),
    ...cratesOf(tradingOf(showing)),
  ];
  if (rows.length === 0)
    return <p className="empty">No offers and no crates. Make an offer from the inventory.</p>;
  return (
    <LongList label="Pickups" items={rows} rowHeight={44}>
      {(row) =>
        'wreck' in row ? (
          <CrateRow {...counter} crate={row} />
        ) : (
          <PickupRow key={row.number} {...counter} pickup={row} />
        )
      }
    </LongList>
  );
}
