import { definitionOf, type Catalog } from '../content/catalog';
import type { UnitType } from '../content/definitions/ship';
import { wrapAngle } from '../math/trig';
import { gunOf, type Gun, weaponFire } from '../sim/gun';

export function gunsOn(catalog: Catalog, { mounts }: UnitType): Gun[] {
  return mounts.flatMap((mount) => {
    const turret = definitionOf(catalog, 'turret', mount.turret ?? '');
    const weapon = definitionOf(catalog, 'weapon', turret?.weapon ?? mount.weapon ?? '');
    return weapon ? gunOf(mount, turret, weapon, -1) : [];
  });
}

const ROUNDING = 1e-9;

/** The most damage a second that some guns can put on one target, which is at the best bearing for them. */
export function fireOf(guns: readonly Gun[]): number {
  const swingOf = ({ halfArc, cone }: Gun): number => halfArc + cone;
  const fireAt = (bearing: number): number =>
    guns
      .filter((gun) => Math.abs(wrapAngle(bearing - gun.facing)) <= swingOf(gun) + ROUNDING)
      .reduce((sum, { weapon, barrels }) => sum + weaponFire(weapon) * barrels, 0);
  // Wherever most arcs overlap, one of them begins.
  const bearings = new Set(guns.map((gun) => gun.facing - swingOf(gun)));
  return [...bearings].reduce((most, bearing) => Math.max(most, fireAt(bearing)), 0);
}

/** The damage a second out to a range, from the range of the step before. */
export interface FireStep {
  range: number;
  fire: number;
}

export function fireByRange(guns: readonly Gun[]): FireStep[] {
  return [...new Set(guns.map(({ range }) => range))]
    .sort((a, b) => a - b)
    .map((range) => ({ range, fire: fireOf(guns.filter((gun) => gun.range >= range)) }));
}

export function longestRangeOf(guns: readonly Gun[]): number {
  return guns.reduce((most, { range }) => Math.max(most, range), 0);
}
