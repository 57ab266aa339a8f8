/** What a role makes of a hull. `ai/roles/` has the roles that steer in a way of their own. */
import { classOf, type ShipRole, type UnitType } from '../content/definitions/ship';
import { damagePerSecond, type Gun } from './gun';
import { largerThan, type Sort } from './sorts';

/** Guns that reach this far, in metres, are artillery. */
const LONG_RANGE = 2500;

/** A hull's place in a fleet: the one that is written, or else the one that its class and its weapons suggest. */
export function roleOf(type: UnitType, guns: readonly Gun[]): ShipRole {
  if (type.tactics.role) return type.tactics.role;
  const kind = classOf(type);
  if (guns.length === 0 || kind === 'transport' || kind === 'carrier') return 'support';
  if (kind === 'bomber') return 'strike';
  const fireOf = (some: readonly Gun[]): number => some.reduce((sum, gun) => sum + damagePerSecond(gun), 0);
  const isMostly = (is: (gun: Gun) => boolean): boolean => fireOf(guns.filter(is)) > fireOf(guns) / 2;
  if (isMostly(({ range }) => range >= LONG_RANGE)) return 'artillery';
  return kind === 'fighter' || isMostly(({ role }) => role === 'point-defense') ? 'screen' : 'line';
}

/** What a role that is written changes about a hull. */
interface RoleTraits {
  /** Its preferred range, unless its tactics give one. */
  range?(longestRange: number): number;
  /** Whether it makes runs, unless its tactics give a style. */
  makesRuns?: boolean;
  /** What it goes for first, after its priority list. */
  prey?(radius: number): Sort;
}

/** The share of its longest range at which artillery stays. */
export const ARTILLERY_RANGE = 0.85;

export const ROLE_TRAITS: Record<ShipRole, RoleTraits> = {
  line: {},
  screen: {},
  strike: { makesRuns: true, prey: largerThan },
  artillery: { range: (longestRange) => longestRange * ARTILLERY_RANGE, makesRuns: false },
  support: {},
};
