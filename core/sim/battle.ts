import { Grid } from '../math/grid';
import type { Subject, Tally } from '../scenario/world';
import type { BattleEvent } from './events';
import { rulesOf, TICKS_PER_SECOND, type Hull, type Rules } from './rules';
import type { ActiveMod, Setup } from './setup';
import { ACTIVE, type Ledger, type Tables } from './state';

/**
 * A running battle. Its setup, ledger and tables are all that is saved and hashed. The rest follows
 * from those, so a battle that is restored goes on exactly as the original would have.
 */
export interface Battle extends Tables {
  setup: Setup;
  mods: ActiveMod[];
  ledger: Ledger;
  rules: Rules;
  /** The active units, in order of arrival. */
  active: number[];
  /** For each faction, how many active units it has. */
  strength: number[];
  /** For each id in the scenario, the units that have arrived under it. */
  arrivals: Map<string, number[]>;
  /** Answers for conditions, kept until a unit arrives or is lost. */
  tallies: Map<Subject, Tally>;
  /** Active units, by their numbers. Filled anew on each tick. */
  grid: Grid;
  /** Solid scenery, by its numbers in `rules.obstacles`. */
  obstacleGrid: Grid;
  /** The sine and cosine of each unit's heading, for this tick. */
  sines: Float64Array;
  cosines: Float64Array;
  /** Where events go. Leave it unset to run without them. */
  events: BattleEvent[] | undefined;
}

const SMALLEST_CELL = 256;

/** Cells large enough that a body lies in only a few, whatever the sizes. */
function gridFor(bodies: readonly { extent: number }[]): Grid {
  const area = bodies.reduce((sum, { extent }) => sum + extent * extent, 0) / Math.max(1, bodies.length);
  return new Grid(Math.max(SMALLEST_CELL, 2 * Math.sqrt(area)));
}

/** Builds a battle around its saved parts. */
export function assembleBattle(setup: Setup, mods: ActiveMod[], ledger: Ledger, tables: Tables): Battle {
  const rules = rulesOf(setup);
  const obstacleGrid = gridFor(rules.obstacles);
  obstacleGrid.clear(rules.obstacles.length);
  rules.obstacles.forEach(({ x, y, extent }, number) => obstacleGrid.insert(number, x, y, extent));
  const battle: Battle = {
    units: tables.units,
    mounts: tables.mounts,
    sections: tables.sections,
    shots: tables.shots,
    setup,
    mods,
    ledger,
    rules,
    active: [],
    strength: [],
    arrivals: new Map(),
    tallies: new Map(),
    grid: gridFor(setup.scenario.units.map(({ type }) => rules.hulls[rules.hullNumbers.get(type) ?? 0])),
    obstacleGrid,
    sines: new Float64Array(0),
    cosines: new Float64Array(0),
    events: undefined,
  };
  ledger.roster.forEach(({ origin }, unit) => noteArrival(battle, origin, unit));
  takeCensus(battle, [...ledger.roster.keys()]);
  return battle;
}

/** Records that a unit has arrived under an id, and returns how many have now. */
export function noteArrival({ arrivals }: Battle, origin: string, unit: number): number {
  const units = arrivals.get(origin) ?? [];
  arrivals.set(origin, units);
  return units.push(unit);
}

/** Brings the lists of active units up to date, after some have arrived or changed status. */
export function takeCensus(battle: Battle, candidates = battle.active): void {
  const { status, faction } = battle.units;
  battle.active = candidates.filter((unit) => status[unit] === ACTIVE);
  battle.strength = battle.rules.sides.map(() => 0);
  for (const unit of battle.active) battle.strength[faction[unit]]++;
  battle.tallies.clear();
}

export function secondsOf({ ledger }: Pick<Battle, 'ledger'>): number {
  return ledger.tick / TICKS_PER_SECOND;
}

export function hullOfUnit({ rules, units }: Pick<Battle, 'rules' | 'units'>, unit: number): Hull {
  return rules.hulls[units.hull[unit]];
}

export function idOfUnit({ ledger }: Battle, unit: number): string {
  return ledger.roster[unit].id;
}

export function isActive({ units }: Battle, unit: number): boolean {
  return unit >= 0 && units.status[unit] === ACTIVE;
}
