import { X } from 'lucide-react';
import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { describeCredits } from '../../../../core/scenario/credits';
import { DOCKING_GAP, DOCKING_SPEED, dockOf } from '../../../../core/sim/trade/docking';
import { loadOf } from '../../../../core/sim/trade/holds';
import { whyNoDocking } from '../../../../core/sim/trade/quotes';
import { HoldMeter } from '../../../canvas/hold-meter';
import { IconButton } from '../../../ui/icon-button';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { Dealings } from './dealings';
import { InventoryPage } from './inventory-page';
import { LedgerPage } from './ledger-page';
import { MarketPage } from './market-page';
import { PickupsPage } from './pickups-page';
import {
  canDeal,
  closeMarket,
  marketFor,
  MARKET_PAGES,
  marketsIn,
  tradersIn,
  useMarket,
  type Counter,
  type MarketTab,
} from './store';
import { describeDistance, tradingOf } from '../../../services/battle/view/trading';
import { give } from '../../../services/battle/shown';

/** In a larger fleet, a ship that is not listed is chosen on the table. */
const MOST_LISTED = 100;

const PAGE_VIEWS = { Market: MarketPage, Inventory: InventoryPage, Pickups: PickupsPage };

interface ChooserProps {
  battleView: BattleView;
  label: string;
  units: number[];
  chosen: number;
  onChoose: (unit: number) => void;
}

function Chooser({ battleView, label, units, chosen, onChoose }: ChooserProps): ReactNode {
  return (
    <select aria-label={label} value={chosen} onChange={({ target }) => onChoose(Number(target.value))}>
      {[...new Set([...units.slice(0, MOST_LISTED), chosen])].map((unit) => (
        <option key={unit} value={unit}>
          {battleView.nameOf(unit)}
        </option>
      ))}
    </select>
  );
}

/** Whether the ship is docked at the market, and how to get it there. */
function Berth({ battleView, ship, at }: Required<Counter>): ReactNode {
  const view = tradingOf(battleView);
  if (dockOf(view, ship) === at) return <span className="good">Docked</span>;
  const reason = whyNoDocking(view, ship, at);
  const { seat, unit } = battleView.frame.player;
  const isFlown = seat === 'pilot' && unit === ship;
  return (
    <>
      <span className="faint">
        {reason ?? describeDistance(battleView, ship, at)}
        {isFlown && !reason && `. Come within ${DOCKING_GAP} m, under ${DOCKING_SPEED} m/s`}
      </span>
      <button
        title="Flies here and stays. It keeps its deals at this market, and drops its other orders."
        disabled={reason !== undefined || !canDeal(battleView, ship)}
        onClick={() => give({ type: 'order', units: [ship], order: { tag: 'dock', at }, queue: false })}
      >
        Dock
      </button>
    </>
  );
}

function Parties({ battleView, ship, at }: Counter): ReactNode {
  const view = tradingOf(battleView);
  return (
    <div className="market-line parties">
      <Chooser
        battleView={battleView}
        label="Ship"
        units={tradersIn(battleView)}
        chosen={ship}
        onChoose={(unit) => useMarket.setState({ ship: unit })}
      />
      {at !== undefined && (
        <>
          <span className="faint">at</span>
          <Chooser
            battleView={battleView}
            label="Trading with"
            units={marketsIn(battleView)}
            chosen={at}
            onChoose={(unit) => useMarket.setState({ at: unit })}
          />
          <Berth battleView={battleView} ship={ship} at={at} />
        </>
      )}
      <HoldMeter {...loadOf(view, ship)} />
    </div>
  );
}

/** What the user chose, as far as it is still there. */
function counterIn(battleView: BattleView, chosen: Partial<Counter>): Counter | undefined {
  const traders = tradersIn(battleView);
  const ship = traders.find((unit) => unit === chosen.ship) ?? traders.at(0);
  if (ship === undefined) return undefined;
  const at = marketsIn(battleView).find((unit) => unit === chosen.at) ?? marketFor(battleView, ship);
  return { battleView, ship, at };
}

/** Floats over the battle, which goes on behind it. Everything that it does is a command. */
export function MarketScreen({ battleView }: { battleView: BattleView }): ReactNode {
  const { isOpen, page, ship, at } = useMarket();
  if (!isOpen) return null;
  const counter = counterIn(battleView, { ship, at });
  const View = page === 'Ledger' ? undefined : PAGE_VIEWS[page];
  const purse =
    battleView.frame.credits[
      counter ? battleView.frame.units.faction[counter.ship] : battleView.rules.player
    ] ?? 0;
  return (
    <Tabs.Root
      asChild
      value={page}
      onValueChange={(value) => useMarket.setState({ page: value as MarketTab })}
    >
      <section
        className="card market"
        aria-label="Market screen"
        onKeyDown={(event) => {
          if (event.key !== 'Escape') return;
          event.preventDefault();
          closeMarket();
        }}
      >
        <div className="market-line">
          <Tabs.List className="tabs">
            {MARKET_PAGES.map((name) => (
              <Tabs.Trigger key={name} value={name}>
                {name}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          <strong className="end">{describeCredits(purse)}</strong>
          <IconButton icon={X} label="Close the market" onClick={closeMarket} />
        </div>
        {View && counter && <Parties {...counter} />}
        <Tabs.Content value={page} className="market-page" tabIndex={-1}>
          {!View && <LedgerPage battleView={battleView} />}
          {View &&
            (counter ? <View {...counter} /> : <p className="empty">There is no ship to trade with.</p>)}
        </Tabs.Content>
        {counter && <Dealings {...counter} />}
      </section>
    </Tabs.Root>
  );
}
