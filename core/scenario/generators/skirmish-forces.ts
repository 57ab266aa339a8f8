/** Who fights in a skirmish, with how many points, and what those are spent on. */
import type { Catalog } from '../../content/catalog';
import { counted } from '../../counted';
import { LIMITS } from '../../limits';
import { nextRandom, randomFromText, type Random } from '../../math/random';
import { rounded } from '../../number-text';
import { drawBetween, drawOne } from './draw';
import { drawFits } from './draw-fits';
import { within } from './fleets';
import { pickedShip } from './picks';
import {
  basesOf,
  CannotGenerate,
  named,
  neededRosters,
  rosterKey,
  rosterName,
  stationsOf,
  transportsOf,
  type Roster,
} from './rosters';
import { ANY, ENEMIES, LEAST_SIDES, MOST_SIDES, SETUPS, type SkirmishOptions } from './skirmish-terms';
import { isBase, isStation, isTransport, isWarship, type ShipFilter, type Warship } from './warships';

/** A skirmish that a budget of `needed` points would pay for. */
class OverBudget extends CannotGenerate {
  constructor(
    message: string,
    readonly needed: number,
  ) {
    super(message);
  }
}

export interface ShipCount {
  ship: Warship;
  count: number;
}

export interface Force {
  team: number;
  roster: Roster;
  /** The points for its squadrons. */
  budget: number;
  squadrons: ShipCount[];
  /** The part of those that was drawn, and not picked. */
  filled: ShipCount[];
  /** What the set-up gives it to defend: the base, or the convoy. */
  charge?: ShipCount;
  /** Why it cannot fight. */
  fault?: CannotGenerate;
}

const MOST_TYPES = 5;
/** No ship that is drawn takes more of a budget than this, unless nothing is cheaper. */
const FLAGSHIP_SHARE = 0.45;
/** Chance passes over what is this many times cheaper than the rest, or than the budget, and would make a swarm. */
const SWARM = { ofTypes: 100, ofRosters: 500 };
const STATIONS_SHARE = 0.25;
const MOST_STATIONS = 8;
const POINTS_A_TRANSPORT = 1000;
const [LEAST_TRANSPORTS, MOST_TRANSPORTS] = [3, 9];

export function pointsIn(squadrons: readonly ShipCount[]): number {
  return squadrons.reduce((sum, { ship, count }) => sum + ship.cost * count, 0);
}

export function shipsIn(squadrons: readonly ShipCount[]): number {
  return squadrons.reduce((sum, { count }) => sum + count, 0);
}

/** Shares points out among a few types, the cheapest last to use up the change. It costs the same at any budget. */
function spend(random: Random, ships: readonly Warship[], points: number): ShipCount[] {
  const affordable = within(ships, points * FLAGSHIP_SHARE);
  const dearest = affordable[affordable.length - 1].cost;
  const types = affordable.filter(({ cost }) => cost * SWARM.ofTypes >= dearest);
  while (types.length > MOST_TYPES) types.splice(1 + Math.floor(nextRandom(random) * (types.length - 1)), 1);
  let left = points;
  return types.reverse().map((ship, i) => {
    const share = (left / (types.length - i)) * drawBetween(random, 0.8, 1.5);
    const wanted = i === types.length - 1 ? Infinity : Math.floor(share / ship.cost + nextRandom(random));
    const count = Math.max(0, Math.min(wanted, Math.floor(left / ship.cost)));
    left -= count * ship.cost;
    return { ship, count };
  });
}

/** One squadron of each design, dearest first. */
export function merged(squadrons: readonly ShipCount[]): ShipCount[] {
  const byKey = new Map<string, ShipCount>();
  for (const { ship, count } of squadrons)
    byKey.set(ship.key, { ship, count: count + (byKey.get(ship.key)?.count ?? 0) });
  return [...byKey.values()].filter(({ count }) => count > 0).sort((a, b) => b.ship.cost - a.ship.cost);
}

/** What is left to chance goes to a roster that the points can pay for, and that no other side has. */
function drawRosters(catalog: Catalog, { seed, points, sides }: SkirmishOptions): Roster[] {
  const rosters = neededRosters(catalog);
  const chosen = sides.map(({ faction }) =>
    faction === ANY ? undefined : named(rosters, rosterKey, faction, 'faction with an armed ship'),
  );
  const least = rosters.reduce((cost, { ships }) => Math.min(cost, ships[0].cost), Infinity);
  const affordable = rosters.filter(({ ships }) => ships[0].cost <= Math.max(points, least));
  const fitting = affordable.filter(({ ships }) =>
    ships.some(({ cost }) => cost <= points && cost * SWARM.ofRosters >= points),
  );
  const pool = fitting.length > 0 ? fitting : affordable;
  const random = randomFromText(`rosters ${seed}`);
  return sides.map(({ team }, i) => {
    const unused = pool.filter((roster) => !chosen.includes(roster));
    const notHostile = pool.filter((roster) =>
      chosen.every((other, side) => other !== roster || sides[side].team === team),
    );
    return (chosen[i] ??= drawOne(random, [unused, notHostile].find(({ length }) => length > 0) ?? pool));
  });
}

/** Each enemy team is matched against the whole of the player's, and its sides share that equally. */
function rateOf({ sides, difficulty, setup }: SkirmishOptions, side: number): number {
  const sizeOf = (of: number): number => sides.filter(({ team }) => team === sides[of].team).length;
  if (sides[side].team === sides[0].team) return 1;
  return (sizeOf(0) / sizeOf(side)) * ENEMIES[difficulty].points * SETUPS[setup].weight;
}

/** What one side's ships are drawn from. */
interface Supply {
  catalog: Catalog;
  roster: Roster;
  random: Random;
  /** For the fits alone. */
  fits: Random;
}

/** Those of a kind that the roster lists, each with a fit for some points, or else all that there are. */
function preferOwn(
  { roster, fits }: Supply,
  all: Warship[],
  isWanted: ShipFilter,
  points: number,
): Warship[] {
  const own = roster.faction ? [...new Set(roster.designs.filter(isWanted))] : [];
  own.sort((a, b) => (a.key < b.key ? -1 : 1));
  return within(own.length > 0 ? drawFits(fits, own, points) : all, points);
}

function drawBase(supply: Supply, points: number, rate: number): Warship {
  const bases = preferOwn(supply, basesOf(supply.catalog), isBase, (points * rate) / 2);
  if (bases.length === 0)
    throw new CannotGenerate('No loaded mod has a base. Enable one that has, or choose another set-up.');
  const base = drawOne(supply.random, bases);
  const least = Math.ceil(base.cost / rate);
  if (points < least)
    throw new OverBudget(
      `The defenders pay ${counted(base.cost, 'point')} for their base, so this assault needs a budget of at least ${least}.`,
      least,
    );
  return base;
}

/** It costs nothing. Where no mod has an unarmed ship, the cargo goes in the roster's cheapest. */
function drawConvoy(supply: Supply, points: number): ShipCount {
  const transports = preferOwn(supply, transportsOf(supply.catalog), isTransport, points / LEAST_TRANSPORTS);
  const count = Math.min(MOST_TRANSPORTS, LEAST_TRANSPORTS + Math.floor(points / POINTS_A_TRANSPORT));
  return { ship: transports.at(-1) ?? supply.roster.ships[0], count };
}

function drawStations(supply: Supply, points: number): ShipCount[] {
  const stations = preferOwn(supply, stationsOf(supply.catalog), isStation, points * STATIONS_SHARE);
  if (stations.length === 0) return [];
  const ship = drawOne(supply.random, stations);
  return [{ ship, count: Math.min(MOST_STATIONS, Math.floor((points * STATIONS_SHARE) / ship.cost)) }];
}

function drawWarships({ roster, random, fits }: Supply, points: number): ShipCount[] {
  return spend(random, drawFits(fits, roster.designs.filter(isWarship), points * FLAGSHIP_SHARE), points);
}

function forceOf(catalog: Catalog, options: SkirmishOptions, roster: Roster, side: number): Force {
  const { seed, points, setup, sides } = options;
  const { team, picks, fills } = sides[side];
  // Each side draws from streams of its own, so that changing one leaves the others as they are.
  const [random, fits] = ['fleet', 'fits'].map((stream) => randomFromText(`${stream} ${seed} of ${side}`));
  const supply = { catalog, roster, random, fits };
  const title = `Side ${side + 1}`;
  const rate = rateOf(options, side);
  const defends = setup === 'base-assault' && side === sides.findIndex((each) => each.team !== sides[0].team);
  const base = defends ? drawBase(supply, points, rate) : undefined;
  const cheapest = roster.ships[0].cost;
  // An enemy's smaller share never leaves it without a ship that the full budget would buy.
  const budget = base
    ? Math.max(0, Math.round(points * rate) - base.cost)
    : Math.max(Math.round(points * rate), Math.min(points, cheapest));

  const chosen = picks.map((pick) => ({ ship: pickedShip(catalog, pick), count: pick.count }));
  const picked = pointsIn(chosen);
  const stations = fills && base ? drawStations(supply, budget - picked) : [];
  const warships = fills ? drawWarships(supply, budget - pointsIn([...chosen, ...stations])) : [];
  const filled = picked > budget ? [] : [...stations, ...warships];
  const squadrons = merged([...chosen, ...filled]);
  let fault: CannotGenerate | undefined;
  if (picked > budget)
    fault = new OverBudget(
      `${title} has ${counted(budget, 'point')}, and the ships picked for it cost ${rounded(picked)}. Remove some, or raise the budget.`,
      Math.ceil(Math.ceil(picked + (base?.cost ?? 0)) / rate),
    );
  else if (squadrons.length === 0 && !base)
    fault = new CannotGenerate(
      fills
        ? `${title} can buy no ship with ${counted(budget, 'point')}: the cheapest of ${rosterName(roster)} costs ${cheapest}. Raise the budget.`
        : `${title} has no ship. Pick one, or have its fleet filled in.`,
    );
  const convoy = setup === 'convoy' && side === 0 ? drawConvoy(supply, points) : undefined;
  const charge = base ? { ship: base, count: 1 } : convoy;
  return { team, roster, budget, squadrons, filled: merged(filled), charge, fault };
}

/** A force for each side, of which some may have a `fault`. */
export function draftForces(catalog: Catalog, options: SkirmishOptions): Force[] {
  return drawRosters(catalog, options).map((roster, side) => forceOf(catalog, options, roster, side));
}

/** The least budget that pays for every side's picks and for the base, and no less than the options have. */
export function pointsToPayFor(catalog: Catalog, options: SkirmishOptions): number {
  // More points may bring another faction or a dearer base, which asks for more again.
  for (let { points } = options; ;) {
    let faults: unknown[];
    try {
      faults = draftForces(catalog, { ...options, points }).map(({ fault }) => fault);
    } catch (cause) {
      if (!(cause instanceof OverBudget)) throw cause;
      faults = [cause];
    }
    const needed = Math.max(...faults.map((fault) => (fault instanceof OverBudget ? fault.needed : 0)));
    if (needed <= points) return points;
    points = needed;
  }
}

/** A force for each side. Throws `CannotGenerate` before any work that grows with the number of ships. */
export function musterForces(catalog: Catalog, options: SkirmishOptions): Force[] {
  const { sides } = options;
  if (sides.length < LEAST_SIDES || sides.length > MOST_SIDES)
    throw new CannotGenerate(
      `A skirmish has ${LEAST_SIDES} to ${MOST_SIDES} sides, and this has ${sides.length}.`,
    );
  if (sides.every(({ team }) => team === sides[0].team))
    throw new CannotGenerate('All sides are on one team, so nobody has an enemy. Move one to another team.');
  const forces = draftForces(catalog, options);
  for (const { fault } of forces) if (fault) throw fault;
  const units = shipsIn(forces.flatMap(({ squadrons, charge }) => squadrons.concat(charge ?? [])));
  if (units > LIMITS.liveUnits)
    throw new CannotGenerate(
      `That makes ${units} units, and the limit is ${LIMITS.liveUnits}. Lower the budget.`,
    );
  return forces;
}
