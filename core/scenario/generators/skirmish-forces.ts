/** Who fights in a skirmish, with how many points, and what those are spent on. */
import type { Catalog } from '../../content/catalog';
import { counted } from '../../counted';
import { LIMITS } from '../../limits';
import { nextRandom, randomFromText, type Random } from '../../math/random';
import { drawBetween, drawOne } from './draw';
import { within } from './fleets';
import {
  basesOf,
  CannotGenerate,
  named,
  neededRosters,
  rosterKey,
  rosterName,
  stationsOf,
  transportsOf,
  warshipsOf,
  type Roster,
  type Warship,
} from './rosters';
import { ANY, ENEMY_POINTS, LEAST_SIDES, MOST_SIDES, SETUPS, type SkirmishOptions } from './skirmish-terms';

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
  /** What the set-up gives it to defend: the base, or the convoy. */
  charge?: ShipCount;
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

/** One squadron of each type, dearest first. */
function merged(squadrons: readonly ShipCount[]): ShipCount[] {
  const byKey = new Map<string, ShipCount>();
  for (const { ship, count } of squadrons)
    byKey.set(ship.entry.key, { ship, count: count + (byKey.get(ship.entry.key)?.count ?? 0) });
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
  return (sizeOf(0) / sizeOf(side)) * ENEMY_POINTS[difficulty] * SETUPS[setup].weight;
}

/** Those that the roster's faction fields, or else all. */
function preferOwn(ships: Warship[], { faction }: Roster): Warship[] {
  const own = ships.filter(({ entry }) => faction?.value?.roster.includes(entry.key));
  return own.length > 0 ? own : ships;
}

function drawBase(random: Random, catalog: Catalog, roster: Roster, points: number, rate: number): Warship {
  const bases = preferOwn(basesOf(catalog), roster);
  if (bases.length === 0)
    throw new CannotGenerate('No loaded mod has a base. Enable one that has, or choose another set-up.');
  const base = drawOne(random, within(bases, (points * rate) / 2));
  const least = Math.ceil(base.cost / rate);
  if (points < least)
    throw new CannotGenerate(
      `The defenders pay ${counted(base.cost, 'point')} for their base, so this assault needs a budget of at least ${least}.`,
    );
  return base;
}

/** It costs nothing. Where no mod has an unarmed ship, the cargo goes in the roster's cheapest. */
function drawConvoy(catalog: Catalog, roster: Roster, points: number): ShipCount {
  const transports = within(preferOwn(transportsOf(catalog), roster), points / LEAST_TRANSPORTS);
  const count = Math.min(MOST_TRANSPORTS, LEAST_TRANSPORTS + Math.floor(points / POINTS_A_TRANSPORT));
  return { ship: transports.at(-1) ?? roster.ships[0], count };
}

function drawStations(random: Random, catalog: Catalog, roster: Roster, points: number): ShipCount[] {
  const stations = preferOwn(stationsOf(catalog), roster);
  if (stations.length === 0) return [];
  const ship = drawOne(random, within(stations, points * STATIONS_SHARE));
  return [{ ship, count: Math.min(MOST_STATIONS, Math.floor((points * STATIONS_SHARE) / ship.cost)) }];
}

function forceOf(catalog: Catalog, options: SkirmishOptions, roster: Roster, side: number): Force {
  const { seed, points, setup, sides } = options;
  const { team, picks, fills } = sides[side];
  // Each side draws from a stream of its own, so that changing one leaves the others as they are.
  const random = randomFromText(`fleet ${seed} of ${side}`);
  const title = `Side ${side + 1}`;
  const rate = rateOf(options, side);
  const defends = setup === 'base-assault' && side === sides.findIndex((each) => each.team !== sides[0].team);
  const base = defends ? drawBase(random, catalog, roster, points, rate) : undefined;
  const cheapest = roster.ships[0].cost;
  // An enemy's smaller share never leaves it without a ship that the full budget would buy.
  const budget = base
    ? Math.max(0, Math.round(points * rate) - base.cost)
    : Math.max(Math.round(points * rate), Math.min(points, cheapest));

  const squadrons = picks.map(({ ship, count }) => ({
    ship: named(warshipsOf(catalog), ({ entry }) => entry.key, ship, 'armed ship'),
    count,
  }));
  const picked = pointsIn(squadrons);
  if (picked > budget)
    throw new CannotGenerate(
      `${title} has ${counted(budget, 'point')}, and the ships picked for it cost ${picked}. Remove some, or raise the budget.`,
    );
  if (fills && base) squadrons.push(...drawStations(random, catalog, roster, budget - picked));
  if (fills) squadrons.push(...spend(random, roster.ships, budget - pointsIn(squadrons)));
  if (shipsIn(squadrons) === 0 && !base)
    throw new CannotGenerate(
      fills
        ? `${title} can buy no ship with ${counted(budget, 'point')}: the cheapest of ${rosterName(roster)} costs ${cheapest}. Raise the budget.`
        : `${title} has no ship. Pick one, or have its fleet filled in.`,
    );
  const convoy = setup === 'convoy' && side === 0 ? drawConvoy(catalog, roster, points) : undefined;
  return {
    team,
    roster,
    budget,
    squadrons: merged(squadrons),
    charge: base ? { ship: base, count: 1 } : convoy,
  };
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
  const forces = drawRosters(catalog, options).map((roster, side) => forceOf(catalog, options, roster, side));
  const units = shipsIn(forces.flatMap(({ squadrons, charge }) => squadrons.concat(charge ?? [])));
  if (units > LIMITS.liveUnits)
    throw new CannotGenerate(
      `That makes ${units} units, and the limit is ${LIMITS.liveUnits}. Lower the budget.`,
    );
  return forces;
}
