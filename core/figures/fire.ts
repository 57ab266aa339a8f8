import { definitionOf, type Catalog } from '../content/catalog';
import { mount as mountElement, type Mount } from '../content/definitions/fittings';
import { factorAgainst, type DefenseLayer, type FindWeapon } from '../content/definitions/rate-of-fire';
import type { UnitType } from '../content/definitions/ship';
import { defaultsOf } from '../content/fields/read';
import { wrapAngle } from '../math/trig';
import { drainOf, gunOf, type Gun, weaponFire } from '../sim/gun';

export function weaponsIn(catalog: Catalog): FindWeapon {
  return (key) => definitionOf(catalog, 'weapon', key);
}

export const BARE_MOUNT = defaultsOf(mountElement);

/** The gun that a mount holds, or that a turret or a weapon alone would make. Nothing while that has errors. */
export function gunWith(catalog: Catalog, mount: Partial<Mount>): Gun | undefined {
  const turret = definitionOf(catalog, 'turret', mount.turret ?? '');
  const weapon = definitionOf(catalog, 'weapon', turret?.weapon ?? mount.weapon ?? '');
  return weapon && gunOf({ ...BARE_MOUNT, ...mount }, turret, weapon, -1, weaponsIn(catalog));
}

export function gunsOn(catalog: Catalog, { mounts }: UnitType): Gun[] {
  return mounts.flatMap((mount) => gunWith(catalog, mount) ?? []);
}

/** Mines are not fired at anything, so they count only where there is nothing else. */
function aimedAmong(guns: readonly Gun[]): readonly Gun[] {
  return guns.every(({ laid }) => laid) ? guns : guns.filter(({ laid }) => !laid);
}

function totalFire(guns: readonly Gun[], layer?: DefenseLayer): number {
  return guns.reduce(
    (sum, { weapon, payload, barrelFactor }) =>
      sum + weaponFire(weapon, payload) * barrelFactor * (layer ? factorAgainst(payload.weapon, layer) : 1),
    0,
  );
}

const ROUNDING = 1e-9;

/** The greatest figure of any guns that can all fire on one target. */
function bestOf(all: readonly Gun[], figureOf: (guns: readonly Gun[]) => number): number {
  const guns = aimedAmong(all);
  const swingOf = ({ halfArc, cone }: Gun): number => halfArc + cone;
  // Wherever most arcs overlap, one of them begins, and so it is with ranges.
  const distances = new Set(guns.map(({ minRange }) => minRange));
  let most = 0;
  for (const bearing of new Set(guns.map((gun) => gun.facing - swingOf(gun)))) {
    const bearingGuns = guns.filter(
      (gun) => Math.abs(wrapAngle(bearing - gun.facing)) <= swingOf(gun) + ROUNDING,
    );
    for (const distance of distances)
      most = Math.max(
        most,
        figureOf(bearingGuns.filter((gun) => gun.minRange <= distance && distance < gun.range)),
      );
  }
  return most;
}

/** The most damage a second that some guns can put on one target, or on one of its layers. */
export function fireOf(guns: readonly Gun[], layer?: DefenseLayer): number {
  return bestOf(guns, (firing) => totalFire(firing, layer));
}

/** The energy a second that some guns draw when all of them fire. */
export function energyDrainOf(guns: readonly Gun[]): number {
  return guns.reduce((sum, gun) => sum + drainOf(gun), 0);
}

/** The same as `fireOf` once the store of energy is empty, when the guns that need it slow down alike. */
export function sustainedFireOf(guns: readonly Gun[], { capacity, recharge }: UnitType['energy']): number {
  return bestOf(guns, (firing) => {
    const free = firing.filter(({ weapon }) => weapon.energy === 0);
    const powered = firing.filter(({ weapon }) => weapon.energy > 0 && weapon.energy <= capacity);
    const drain = energyDrainOf(powered);
    return totalFire(free) + totalFire(powered) * (drain > recharge ? recharge / drain : 1);
  });
}

/** The damage a second out to a range, from the range of the step before. */
export interface FireStep {
  range: number;
  fire: number;
}

export function fireByRange(all: readonly Gun[]): FireStep[] {
  const guns = aimedAmong(all);
  return [...new Set(guns.flatMap(({ range, minRange }) => (minRange > 0 ? [minRange, range] : range)))]
    .sort((a, b) => a - b)
    .map((range) => ({
      range,
      fire: fireOf(guns.filter((gun) => gun.minRange < range && range <= gun.range)),
    }));
}

export function longestRangeOf(guns: readonly Gun[]): number {
  return aimedAmong(guns).reduce((most, { range }) => Math.max(most, range), 0);
}
