import type { StoreApi } from 'zustand';
import { distance } from '../../../../core/math/vector';
import { isOwn } from '../../../../core/sim/player/seats';
import { dockOf } from '../../../../core/sim/trade/docking';
import { whyNoDeal } from '../../../../core/sim/trade/quotes';
import { marketsOf } from '../../../../core/sim/trade/sight';
import type { RunningBattle } from '../../../services/battle/running-battle';
import { useControl } from '../control/store';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { hasCargo, tradingOf } from '../../../services/battle/view/trading';
import { battleStore, useBattle } from '../../../services/battle/shown';

export const MARKET_PAGES = ['Market', 'Inventory', 'Pickups', 'Ledger'] as const;

export type MarketTab = (typeof MARKET_PAGES)[number];

interface MarketState {
  isOpen: boolean;
  page: MarketTab;
  /** The ship and the market that the user has chosen. Either may since have been lost. */
  ship?: number;
  at?: number;
  /** Ships that were sent to a market by the pointer. The screen opens when the first has docked. */
  awaited?: { ships: readonly number[]; at: number };
}

function openOnDocking(market: StoreApi<MarketState>, { playback }: RunningBattle): void {
  playback.subscribe(({ battleView }, before) => {
    const { awaited, isOpen } = market.getState();
    if (!battleView || !awaited) return;
    // After a seek, nobody may be on the way.
    if (battleView !== before.battleView) return market.setState({ awaited: undefined });
    const ship = awaited.ships.find((unit) => dockOf(tradingOf(battleView), unit) === awaited.at);
    if (ship === undefined) return;
    market.setState({
      awaited: undefined,
      ...(!isOpen && { isOpen: true, page: 'Market', ship, at: awaited.at }),
    });
  });
}

export const useMarket = battleStore<MarketState>({ isOpen: false, page: 'Market' }, openOnDocking);

/** The two units that the screen is about. There may be no market. */
export interface Counter {
  battleView: BattleView;
  ship: number;
  at?: number;
}

/** Whether the player can give a unit's orders just now. */
export function canDeal(battleView: BattleView, unit: number): boolean {
  return !battleView.frame.summary && isOwn(tradingOf(battleView), unit);
}

/** The units whose holds can be shown, those with cargo first: the player's, or anybody's when there is no player. */
export function tradersIn(battleView: BattleView): number[] {
  const { frame, rules } = battleView;
  const own = battleView.present.filter(
    (unit) => rules.player < 0 || frame.units.faction[unit] === rules.player,
  );
  const rank = (unit: number): number =>
    2 * Number(battleView.hullOf(unit).mobile) + Number(hasCargo(battleView, unit));
  return own.filter((unit) => rank(unit) > 0).sort((a, b) => rank(b) - rank(a));
}

/** The markets that the player knows of. */
export function marketsIn(battleView: BattleView): number[] {
  return marketsOf(tradingOf(battleView)).filter((unit) => !battleView.hidden.has(unit));
}

/** The market that a ship is docked at, or else the nearest that deals with it. */
export function marketFor(battleView: BattleView, ship: number): number | undefined {
  const view = tradingOf(battleView);
  const shuns = (at: number): number => Number(whyNoDeal(view, ship, at, 'buy') !== undefined);
  const gap = (at: number): number =>
    dockOf(view, ship) === at ? 0 : distance(battleView.poseOf(ship), battleView.poseOf(at));
  return marketsIn(battleView)
    .sort((a, b) => shuns(a) - shuns(b) || gap(a) - gap(b))
    .at(0);
}

export function closeMarket(): void {
  useMarket.setState({ isOpen: false });
}

/** Opens the screen on the ship that the user has shown the most interest in. */
export function openMarket(battleView: BattleView, page = useMarket.getState().page): void {
  const { inspected = -1 } = useBattle.getState();
  const traders = tradersIn(battleView);
  const favourites = [battleView.frame.player.unit, inspected, ...useControl.getState().ships];
  const ship = favourites.find((unit) => traders.includes(unit)) ?? traders.at(0);
  const at = battleView.frame.trade.markets[inspected] ? inspected : undefined;
  useMarket.setState({ isOpen: true, page, ship, at });
}

export function toggleMarket(battleView: BattleView): void {
  if (useMarket.getState().isOpen) closeMarket();
  else openMarket(battleView);
}
