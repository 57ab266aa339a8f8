import type { Remote } from 'comlink';
import { useCallback, type ReactNode } from 'react';
import { capitalised } from '../../../core/capitalised';
import { describeErrand, isErrand, type ErrandOrder } from '../../../core/scenario/orders';
import { TICK } from '../../../core/sim/clock';
import type { Probe } from '../debugger/probe';
import { give } from '../playback';
import { useProbe } from '../use-probe';
import { TransferMeter } from './hold';
import { canDeal, type Counter } from './store';
import { namesIn } from './trading';

const REFUSAL_SECONDS = 8;

function useDeals(ship: number): ErrandOrder[] {
  const ask = useCallback((probe: Remote<Probe>) => probe.ordersOf(ship), [ship]);
  return (useProbe(ask) ?? []).filter(isErrand).filter(({ tag }) => tag !== 'dock');
}

/** The deals that a ship has been given, how far it has come, and what it was last refused. */
export function Dealings({ showing, ship }: Counter): ReactNode {
  const deals = useDeals(ship);
  const { tick, trade } = showing.frame;
  const refusal = trade.refusals.findLast(
    (each) => each.unit === ship && (tick - each.tick) * TICK < REFUSAL_SECONDS,
  );
  return (
    <div className="dealings">
      {deals.length > 0 && (
        <div className="market-line" role="group" aria-label="Deals">
          <span className="faint">Under way</span>
          <span className="path grow">
            {capitalised(deals.map((deal) => describeErrand(deal, namesIn(showing))).join(', then '))}
          </span>
          <TransferMeter showing={showing} unit={ship} />
          <button
            title="Drops these deals. What has crossed is kept and paid for."
            disabled={!canDeal(showing, ship)}
            onClick={() => give({ type: 'cancel-deals', unit: ship })}
          >
            Cancel
          </button>
        </div>
      )}
      <p className="warning-text" role="status">
        {refusal?.reason}
      </p>
    </div>
  );
}
