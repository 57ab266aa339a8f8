import { displayName } from '../../content/definitions/common';
import { affordable } from '../../scenario/credits';
import { hullOfUnit, isActive, isPresent } from '../battle';
import { DESTROYED } from '../state';
import { amountIn, lotsOf, roomFor, type Trading } from './holds';
import { nameOfItem, whyNoDealings } from './quotes';
import {
  eachUnitIn,
  type LedgerEntry,
  type Lot,
  type MarketState,
  type Offer,
  type Pickup,
  type TradeState,
} from './state';

/**
 * What screens and reports read, besides `inventoryOf` and `loadOf` in holds.ts, `quote` in quotes.ts, `dockOf` and
 * `locationOf` in docking.ts, and the state's own `trade.entries` and `trade.refusals`.
 */

/** The units that have a market and are still there. */
export function marketsOf(view: Trading): number[] {
  return eachUnitIn(view.state.trade.markets).flatMap(([unit]) => (isPresent(view, unit) ? unit : []));
}

/** A unit's market. For what it sells, `left` is what is really to be had. */
export function offersOf(view: Trading, at: number): MarketState | undefined {
  const market = view.state.trade.markets[at];
  const inStock = (offer: Offer): Offer => {
    const stock = amountIn(lotsOf(view, at, offer.item).filter(({ damage }) => damage === 0));
    return { ...offer, left: offer.left < 0 ? stock : Math.min(offer.left, stock) };
  };
  return market && { ...market, sells: market.sells.map(inStock) };
}

export function openPickups({ state }: Trading): Pickup[] {
  return state.trade.pickups.filter(({ isOpen }) => isOpen);
}

/** Why a unit cannot offer some of its cargo to a faction, or nothing when it can. */
export function whyNoPickup(
  view: Trading,
  { at, faction, item, serial }: Pick<Pickup, 'at' | 'faction' | 'item' | 'serial'>,
): string | undefined {
  if (!isPresent(view, at)) return 'There is nothing left to dock at.';
  if (lotsOf(view, at, item, serial).length === 0) return `There is no ${nameOfItem(view, item)} aboard.`;
  return whyNoDealings(view, view.units.faction[at], faction);
}

/** Why no ship of its faction can fetch a pickup as things stand, or nothing when one can. */
export function whyNobodyCollects(view: Trading, pickup: Pickup): string | undefined {
  const { owner, faction, item, price } = pickup;
  const { units, state, setup } = view;
  const name = displayName(setup.scenario.factions[faction]);
  const ships = [...units.faction.subarray(0, units.count).keys()].filter(
    (unit) =>
      units.faction[unit] === faction &&
      isActive(view, unit) &&
      units.carrier[unit] < 0 &&
      hullOfUnit(view, unit).speed * units.drive[unit] > 0,
  );
  if (ships.length === 0) return `${name} has no ship to collect it.`;
  if (!ships.some((unit) => roomFor(view, unit, item) > 0)) return `No ship of ${name} has room for it.`;
  if (affordable(state.credits[faction], price) < 1) return `${name} cannot afford it.`;
  return whyNoDealings(view, owner, faction);
}

export interface Crate {
  /** The unit that dropped it. To collect the crate is to collect at that unit. */
  wreck: number;
  x: number;
  y: number;
  lots: readonly Lot[];
}

export function cratesOf({ state, units }: Trading): Crate[] {
  return eachUnitIn(state.trade.holds).flatMap(([wreck, lots]) =>
    units.status[wreck] === DESTROYED ? { wreck, x: units.x[wreck], y: units.y[wreck], lots } : [],
  );
}

export interface Transfer {
  unit: number;
  /** The other unit, or the wreck. */
  at: number;
  /** Empty for a repair. */
  item: string;
  moved: number;
  total: number;
  /** From 0 to 1. */
  progress: number;
  secondsLeft: number;
}

/** The transfers and repairs that are under way. */
export function transfersOf({ state }: Trading): Transfer[] {
  return eachUnitIn(state.trade.errands).flatMap(
    ([unit, { at, arrivedAt, item, moved, left, seconds, work }]) => {
      if (arrivedAt < 0 || left === 0) return [];
      const total = moved + left;
      const progress = (moved + work / seconds) / total;
      return { unit, at, item, moved, total, progress, secondsLeft: left * seconds - work };
    },
  );
}

/** Where an individual item entered the battle, and every entry that it has been in since. */
export function provenanceOf(
  { state: { trade } }: Trading,
  serial: number,
): { origin: TradeState['origins'][number]; entries: LedgerEntry[] } {
  return {
    origin: trade.origins[serial - 1],
    entries: trade.entries.filter((entry) => entry.serial === serial),
  };
}
