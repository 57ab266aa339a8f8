import type { Point } from '../math/vector';
import type { Fleet } from '../scenario/contexts/world';
import { TICKS_PER_SECOND } from './clock';
import { Enemies } from './enemies';
import type { BattleEvent, Manoeuvre } from './events';
import type { Hull } from './hull';
import { rulesOf, type Rules } from './rules';
import type { BattleOrigin } from './setup';
import { SpatialIndex } from './space';
import { ACTIVE, ESCAPED, IN_SPACE, type BattleState, type UnitRecord, type Tables } from './state';
import type { Detonation } from './weapons/detonation';
import { MissileIndex } from './weapons/missile-index';

/**
 * A running battle. Its setup, state and tables are all that is saved and hashed. The rest follows
 * from those, so a battle that is restored goes on exactly as the original would have.
 */
export interface Battle extends Tables, BattleOrigin {
  state: BattleState;
  rules: Rules;
  /** The units that are neither destroyed nor escaped. This list and the next three are in order of arrival. */
  live: number[];
  /** Those of them that are in a hangar. */
  stowed: number[];
  /** Those that are in space. */
  present: number[];
  /** Those in space that are active. */
  active: number[];
  /** For each faction, how many units it has in `active`. */
  strength: number[];
  /** For each id in the scenario, the units that have arrived under it. */
  arrivals: Map<string, number[]>;
  /** The same for each group. */
  groups: Map<string, number[]>;
  /** The units that conditions ask about, which `squadronOf` keeps here until the next census. */
  squadrons: Map<unknown, Fleet>;
  /** For each unit with a deck, as far as it has been needed. */
  scents: Map<number, Int16Array>;
  space: SpatialIndex;
  enemies: Enemies;
  missileIndex: MissileIndex;
  mineIndex: MissileIndex;
  /** The sine and cosine of each unit's heading, for this tick. */
  sines: Float64Array;
  cosines: Float64Array;
  /** Warheads that have yet to go off. It is empty between ticks. */
  detonations: Detonation[];
  /** The pushes that each unit has yet to take, in t·m/s. It too is empty between ticks. */
  impulses: Map<number, Point>;
  /** Where events go. Leave it unset to run without them. */
  events: BattleEvent[] | undefined;
}

/** Builds a battle around its saved parts. */
export function assembleBattle(
  { setup, mods, xml }: BattleOrigin,
  state: BattleState,
  tables: Tables,
  rules = rulesOf(setup),
): Battle {
  const { units, mounts, sections, modules, hangars, abilities, people, routes, shots, missiles } = tables;
  const battle: Battle = {
    units,
    mounts,
    sections,
    modules,
    hangars,
    abilities,
    people,
    routes,
    shots,
    missiles,
    setup,
    mods,
    xml,
    state,
    rules,
    live: [],
    stowed: [],
    present: [],
    active: [],
    strength: [],
    arrivals: new Map(),
    groups: new Map(),
    squadrons: new Map(),
    scents: new Map(),
    space: new SpatialIndex(rules, setup),
    enemies: new Enemies(rules, units, state),
    missileIndex: new MissileIndex(tables, state, 'all'),
    mineIndex: new MissileIndex(tables, state, 'mines'),
    sines: new Float64Array(0),
    cosines: new Float64Array(0),
    detonations: [],
    impulses: new Map(),
    events: undefined,
  };
  state.roster.forEach((record, unit) => noteArrival(battle, record, unit));
  takeCensus(battle, [...state.roster.keys()]);
  battle.space.fill(units, battle.present);
  return battle;
}

/** Records that a unit has arrived under an id, and returns how many have now. */
export function noteArrival(
  { arrivals, groups }: Battle,
  { origin, group }: Pick<UnitRecord, 'origin' | 'group'>,
  unit: number,
): number {
  const enter = (lists: Map<string, number[]>, key: string): number => {
    const units = lists.get(key) ?? [];
    lists.set(key, units);
    return units.push(unit);
  };
  if (group !== undefined) enter(groups, group);
  return enter(arrivals, origin);
}

/** Brings the lists of units up to date, after some have arrived or changed status, faction or location. */
export function takeCensus(battle: Battle, arrived: readonly number[] = []): void {
  const { status, faction, location } = battle.units;
  const candidates = arrived.length > 0 ? battle.live.concat(arrived) : battle.live;
  const live: number[] = (battle.live = []);
  const stowed: number[] = (battle.stowed = []);
  const present: number[] = (battle.present = []);
  const active: number[] = (battle.active = []);
  const strength = (battle.strength = battle.rules.sides.map(() => 0));
  for (const unit of candidates) {
    if (status[unit] >= ESCAPED) continue;
    live.push(unit);
    if (location[unit] !== IN_SPACE) stowed.push(unit);
    else present.push(unit);
    if (location[unit] !== IN_SPACE || status[unit] !== ACTIVE) continue;
    active.push(unit);
    strength[faction[unit]]++;
  }
  battle.squadrons.clear();
}

export function secondsOf({ state }: Pick<Battle, 'state'>): number {
  return state.tick / TICKS_PER_SECOND;
}

export function hullOfUnit({ rules, units }: Pick<Battle, 'rules' | 'units'>, unit: number): Hull {
  return rules.hulls[units.hull[unit]];
}

export function idOfUnit({ state }: Battle, unit: number): string {
  return state.roster[unit].id;
}

export function idOrNull(battle: Battle, unit: number): string | null {
  return unit < 0 ? null : idOfUnit(battle, unit);
}

export function idOfFaction({ setup }: Battle, faction: number): string {
  return setup.scenario.factions[faction].id;
}

/** The unit that arrived last under an id of the scenario, or -1. `claw#1` is the first that did. */
export function unitNamed({ arrivals }: Pick<Battle, 'arrivals'>, id: string | undefined): number {
  const last = arrivals.get(id ?? '')?.at(-1);
  if (last !== undefined || !id?.includes('#')) return last ?? -1;
  const at = id.lastIndexOf('#');
  return arrivals.get(id.slice(0, at))?.[Number(id.slice(at + 1)) - 1] ?? -1;
}

/** An id that names a unit, and will not come to name one that is spawned after it. */
export function exactIdOf({ state }: Battle, unit: number): string {
  const { id, origin, spawn } = state.roster[unit];
  return spawn !== undefined && id === origin ? `${id}#1` : id;
}

/** Whether a unit is active and in space. */
export function isActive({ units }: Pick<Battle, 'units'>, unit: number): boolean {
  return unit >= 0 && units.status[unit] === ACTIVE && units.location[unit] === IN_SPACE;
}

/** Whether a unit is in space, whatever its status. */
export function isPresent({ units }: Pick<Battle, 'units'>, unit: number): boolean {
  return unit >= 0 && units.status[unit] < ESCAPED && units.location[unit] === IN_SPACE;
}

/** The distance from a unit's centre to the circle of another. */
export function gapTo(battle: Pick<Battle, 'rules' | 'units'>, unit: number, other: number): number {
  const { x, y } = battle.units;
  const dx = x[other] - x[unit];
  const dy = y[other] - y[unit];
  return Math.sqrt(dx * dx + dy * dy) - hullOfUnit(battle, other).radius;
}

export function announceManoeuvre(battle: Battle, unit: number, manoeuvre: Manoeuvre, target = -1): void {
  battle.events?.push({
    t: secondsOf(battle),
    type: 'manoeuvre',
    unit: idOfUnit(battle, unit),
    manoeuvre,
    target: idOrNull(battle, target),
  });
}
