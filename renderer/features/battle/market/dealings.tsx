import type { Remote } from 'comlink';
import { useCallback, type ReactNode } from 'react';
import { capitalised } from '../../../../core/capitalised';
import {
  describeErrand,
  describeOrders,
  isDeal,
  type DealOrder,
} from '../../../../core/scenario/elements/orders';
import { TICK } from '../../../../core/sim/clock';
import { dockOf } from '../../../../core/sim/trade/docking';
import { whyNoDocking } from '../../../../core/sim/trade/quotes';
import type { Probe } from '../../../services/battle/worker/probe';
import { useProbe } from '../use-probe';
import { TransferMeter } from './hold';
import { canDeal, type Counter } from './store';
import { namesIn, tradingOf } from '../../../services/battle/view/trading';
import { give } from '../../../services/battle/shown';

const REFUSAL_SECONDS = 8;

function useDeals(ship: number): DealOrder[] {
  const ask = useCallback((probe: Remote<Probe>) => probe.ordersOf(ship), [ship]);
  return (useProbe(ask) ?? []).filter(isDeal);
}

/** Docking takes the place of a ship's orders, but for its deals at that market. */
function DroppedDeals({
  battleView,
  ship,
  at,
  deals,
}: Required<Counter> & { deals: DealOrder[] }): ReactNode {
  const dropped = deals.filter((deal) => deal.at === undefined || battleView.lastOf(deal.at) !== at);
  const view = tradingOf(battleView);
  if (dropped.length === 0 || dockOf(view, ship) === at || whyNoDocking(view, ship, at)) return null;
  return (
    <p className="warning-text">
      Dock would drop the order to {describeOrders(dropped, namesIn(battleView))}.
    </p>
  );
}

/** The deals that a ship has been given, how far it has come, and what it was last refused. */
export function Dealings({ battleView, ship, at }: Counter): ReactNode {
  const deals = useDeals(ship);
  const { tick, trade } = battleView.frame;
  const refusal = trade.refusals.findLast(
    (each) => each.unit === ship && (tick - each.tick) * TICK < REFUSAL_SECONDS,
  );
  return (
    <div className="dealings">
      {deals.length > 0 && (
        <div className="market-line" role="group" aria-label="Deals">
          <span className="faint">Under way</span>
          <span className="path grow">
            {capitalised(deals.map((deal) => describeErrand(deal, namesIn(battleView))).join(', then '))}
          </span>
          <TransferMeter battleView={battleView} unit={ship} />
          <button
            title="Drops these deals. What has crossed is kept and paid for."
            disabled={!canDeal(battleView, ship)}
            onClick={() => give({ type: 'cancel-deals', unit: ship })}
          >
            Cancel
          </button>
        </div>
      )}
      {at !== undefined && <DroppedDeals {...{ battleView, ship, at, deals }} />}
      <p className="warning-text" role="status">
        {refusal?.reason}
      </p>
    </div>
  );
}
