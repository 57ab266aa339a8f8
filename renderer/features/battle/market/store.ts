import { create } from 'zustand';
import { distance } from '../../../../core/math/vector';
import { isOwn } from '../../../../core/sim/player/seats';
import { dockOf } from '../../../../core/sim/trade/docking';
import { whyNoDeal } from '../../../../core/sim/trade/quotes';
import { marketsOf } from '../../../../core/sim/trade/sight';
import { useControl } from '../control/store';
import type { Showing } from '../battle-view';
import { useBattle } from '../store';
import { hasCargo, tradingOf } from './trading';

export const PAGES = ['Market', 'Inventory', 'Pickups', 'Ledger'] as const;

export type Page = (typeof PAGES)[number];

interface MarketScreen {
  isOpen: boolean;
  page: Page;
  /** The ship and the market that the user has chosen. Either may since have been lost. */
  ship?: number;
  at?: number;
  /** Ships that were sent to a market by the pointer. The screen opens when the first has docked. */
  awaited?: { ships: readonly number[]; at: number };
}

export const useMarket = create<MarketScreen>(() => ({ isOpen: false, page: 'Market' }));

/** The two units that the screen is about. There may be no market. */
export interface Counter {
  showing: Showing;
  ship: number;
  at?: number;
}

/** Whether the player can give a unit's orders just now. */
export function canDeal(showing: Showing, unit: number): boolean {
  return !showing.frame.summary && isOwn(tradingOf(showing), unit);
}

/** The units whose holds can be shown, those with cargo first: the player's, or anybody's when there is no player. */
export function tradersIn(showing: Showing): number[] {
  const { frame, rules } = showing;
  const own = showing.present.filter(
    (unit) => rules.player < 0 || frame.units.faction[unit] === rules.player,
  );
  const rank = (unit: number): number =>
    2 * Number(showing.hullOf(unit).mobile) + Number(hasCargo(showing, unit));
  return own.filter((unit) => rank(unit) > 0).sort((a, b) => rank(b) - rank(a));
}

/** The market that a ship is docked at, or else the nearest that deals with it. */
export function marketFor(showing: Showing, ship: number): number | undefined {
  const view = tradingOf(showing);
  const shuns = (at: number): number => Number(whyNoDeal(view, ship, at, 'buy') !== undefined);
  const gap = (at: number): number =>
    dockOf(view, ship) === at ? 0 : distance(showing.poseOf(ship), showing.poseOf(at));
  return marketsOf(view)
    .sort((a, b) => shuns(a) - shuns(b) || gap(a) - gap(b))
    .at(0);
}

export function closeMarket(): void {
  useMarket.setState({ isOpen: false });
}

/** Opens the screen on the ship that the user has shown the most interest in. */
export function openMarket(showing: Showing, page = useMarket.getState().page): void {
  const { inspected = -1 } = useBattle.getState();
  const traders = tradersIn(showing);
  const favourites = [showing.frame.player.unit, inspected, ...useControl.getState().ships];
  const ship = favourites.find((unit) => traders.includes(unit)) ?? traders.at(0);
  const at = showing.frame.trade.markets[inspected] ? inspected : undefined;
  useMarket.setState({ isOpen: true, page, ship, at });
}

export function toggleMarket(showing: Showing): void {
  if (useMarket.getState().isOpen) closeMarket();
  else openMarket(showing);
}

useBattle.subscribe(({ showing }, before) => {
  const { awaited, isOpen } = useMarket.getState();
  if (showing?.setup !== before.showing?.setup) useMarket.setState(useMarket.getInitialState(), true);
  if (!showing || !awaited) return;
  // After a seek, nobody may be on the way.
  if (showing !== before.showing) return useMarket.setState({ awaited: undefined });
  const ship = awaited.ships.find((unit) => dockOf(tradingOf(showing), unit) === awaited.at);
  if (ship === undefined) return;
  useMarket.setState({
    awaited: undefined,
    ...(!isOpen && { isOpen: true, page: 'Market', ship, at: awaited.at }),
  });
});
