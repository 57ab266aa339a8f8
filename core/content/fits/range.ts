/** How the distance that a ship keeps follows a change of its weapons. */
import { firingCycleOf } from '../definitions/rate-of-fire';
import type { UnitType } from '../definitions/ship';
import type { Weapon } from '../definitions/weapon';
import { weaponTraitsOf } from '../definitions/weapon-kinds';
import { pieceOf, weaponOf, type Definitions } from './armament';

/** Without a range of its own, a ship keeps this share of its shortest weapon's. */
export const DEFAULT_RANGE_SHARE = 0.7;
/** A range that has followed stays this far inside the longest weapon's. */
const MOST_SHARE = 0.95;

interface Gun {
  weapon: Weapon;
  /** Roughly its damage a second. Never 0, so that a gun that only pushes or stuns counts when it is alone. */
  weight: number;
  isMain: boolean;
}

/** Mines count only for a ship that has nothing else. */
function gunsOf(definitions: Definitions, { mounts }: UnitType): Gun[] {
  const guns = mounts.flatMap((mount) => {
    const [piece, weapon] = [pieceOf(definitions, mount), weaponOf(definitions, mount)];
    if (!weapon) return [];
    const turret = piece?.tag === 'turret' ? piece : undefined;
    const weight =
      Math.max(1, weapon.damage) * weapon.pellets * firingCycleOf(weapon, turret?.barrels).shotsPerSecond;
    return { weapon, weight, isMain: turret?.role !== 'point-defense' };
  });
  const aimed = guns.filter(({ weapon }) => !weaponTraitsOf(weapon).laid);
  return aimed.length > 0 ? aimed : guns;
}

/** Those that it attacks with: not point defense, unless it has nothing else. */
function mainOf(guns: Gun[]): Gun[] {
  return guns.some(({ isMain }) => isMain) ? guns.filter(({ isMain }) => isMain) : guns;
}

/** The mean range of the main guns, by their weight of fire. */
function reachOf(guns: Gun[]): number {
  const main = mainOf(guns);
  const total = main.reduce((sum, { weight }) => sum + weight, 0);
  return main.reduce((sum, { weapon, weight }) => sum + weapon.range * (weight / total), 0);
}

function usualRange(guns: Gun[]): number {
  return guns.reduce((least, { weapon }) => Math.min(least, weapon.range), Infinity) * DEFAULT_RANGE_SHARE;
}

/** The range that a ship keeps, written or not. Nothing when it has neither a range nor a gun. */
export function keptRange(definitions: Definitions, type: UnitType): number | undefined {
  const guns = gunsOf(definitions, type);
  return type.tactics.range ?? (guns.length > 0 ? usualRange(guns) : undefined);
}

/** The `<tactics range>` of a ship that has been rearmed: what it kept before, in proportion to its new reach. */
export function followingRange(
  definitions: Definitions,
  before: UnitType,
  after: UnitType,
): number | undefined {
  const { range } = before.tactics;
  const [old, guns] = [gunsOf(definitions, before), gunsOf(definitions, after)];
  // A carrier's range is that of its craft, and a station keeps none.
  if (before.tag !== 'ship' || before.hangars.length > 0 || guns.length === 0) return range;
  if (old.length === 0) return undefined;
  const ratio = reachOf(guns) / reachOf(old);
  const main = mainOf(guns);
  const farthest = main.reduce((most, { weapon }) => Math.max(most, weapon.range), 0) * MOST_SHARE;
  const nearest = main.reduce((most, { weapon }) => Math.max(most, weapon.minRange), 0) / DEFAULT_RANGE_SHARE;
  const scaled = (range ?? usualRange(old)) * ratio;
  if (Math.abs(ratio - 1) < 1e-9 && range !== undefined && range >= nearest) return range;
  const followed = Math.round(Math.min(farthest, Math.max(nearest, scaled)));
  return range === undefined && followed <= Math.round(usualRange(guns)) ? undefined : followed;
}
