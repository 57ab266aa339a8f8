/** What a role makes of a hull. `ai/roles/` has the roles that steer in a way of their own. */
import type { Ability, Perk, Stat } from '../content/definitions/ability';
import { classOf, type ShipRole, type UnitType } from '../content/definitions/ship';
import { damagePerSecond, type Gun } from './gun';
import { largerThan, type Place, type Sort } from './sorts';

/** Guns that reach this far, in metres, are artillery. */
const LONG_RANGE = 2500;

function fireOf(guns: readonly Gun[]): number {
  return guns.reduce((sum, gun) => sum + damagePerSecond(gun), 0);
}

function isMostly(guns: readonly Gun[], is: (gun: Gun) => boolean): boolean {
  return fireOf(guns.filter(is)) > fireOf(guns) / 2;
}

/** A hull's place in a fleet: the one that is written, or else the one that its class and its weapons suggest. */
export function roleOf(type: UnitType, guns: readonly Gun[]): ShipRole {
  if (type.tactics.role) return type.tactics.role;
  const kind = classOf(type);
  if (guns.length === 0 || kind === 'transport' || kind === 'carrier') return 'support';
  if (kind === 'bomber') return 'strike';
  if (isMostly(guns, ({ range }) => range >= LONG_RANGE)) return 'artillery';
  return kind === 'fighter' || isMostly(guns, ({ role }) => role === 'point-defense') ? 'screen' : 'line';
}

/** What an ability can restore to a friend, and from how far. */
export interface Mending {
  stat: Stat;
  range: number;
}

export function mendingOf(
  { range, effects }: Ability,
  perks: Record<string, Perk | undefined> = {},
): Mending[] {
  return effects.flatMap((effect) => {
    const perk = effect.tag === 'add-perk' ? perks[effect.perk] : undefined;
    const repairs = perk && !perk.harmful && perk.repairPerSecond > 0;
    const stat = effect.tag === 'add-stat' ? effect.stat : repairs ? 'hull' : undefined;
    return stat && range > 0 ? { stat, range } : [];
  });
}

/** Where a carrier keeps from the enemy. */
export const STAND_OFF = 2000;

/** A role that is written always counts. One that is derived does unless something else that is written speaks against it. */
export function placeInFleet(type: UnitType, guns: readonly Gun[], isArmed: boolean, mends: boolean): Place {
  const { tactics, hangars, hull } = type;
  if (tactics.role) return tactics.role;
  const kind = classOf(type);
  const isHauler = kind === 'transport' && hull.cargo !== undefined;
  if (!isArmed) return mends && !isHauler ? 'support' : 'line';
  if (tactics.range !== undefined || tactics.style || kind === 'fighter') return 'line';
  const role = roleOf(type, guns);
  if (role !== 'support') return role;
  // A carrier that is built to fight as well is needed in the line.
  const defends = ({ role }: Gun): boolean => role === 'point-defense' || role === 'defense';
  return hangars.length > 0 && (guns.length === 0 || isMostly(guns, defends)) ? 'carrier' : 'line';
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
