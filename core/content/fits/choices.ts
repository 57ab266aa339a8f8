/** What the refit screen and the inspector offer for a ship. */
import { memoize } from '../../memoize';
import { entriesIn, type Catalog, type Entry } from '../catalog';
import { displayName, SIZES, type Size } from '../definitions/common';
import { labelsOf, type UnitType } from '../definitions/ship';
import type { Upgrade } from '../definitions/upgrade';
import { sectionsOf } from '../geometry';
import { costOf, isSameArmament, isTooLarge, sizeOf, weaponOf, type Armament } from './armament';
import { ancestryOf, serves } from './designs';
import { withUpgrade } from './upgrading';

export interface ArmamentChoice {
  armament: Armament;
  entry: Entry<'turret' | 'weapon'>;
  name: string;
  size?: Size;
  cost: number;
  /** Whether the ship is built with it on this mount. */
  stock: boolean;
}

function isFor(labels: readonly string[], ship: UnitType): boolean {
  return labels.length === 0 || labelsOf(ship).some((label) => labels.includes(label));
}

const fixedWeapons = memoize(
  (catalog: Catalog) =>
    new Set(
      [...entriesIn(catalog, 'ship').values()].flatMap(
        ({ value }) => value?.mounts.map(({ weapon }) => weapon) ?? [],
      ),
    ),
);

/**
 * Turrets for a mount that has one, and weapons for a fixed one, the largest first. A weapon with neither a size nor
 * a cost that no ship mounts is only a part of something else, such as the fragment of a shell.
 */
export function armamentsFor(catalog: Catalog, ship: UnitType, mountId: string): ArmamentChoice[] {
  const mount = ship.mounts.find(({ id }) => id === mountId);
  if (!mount) return [];
  const space = mount.turret === undefined ? 'weapon' : 'turret';
  const choices = [...entriesIn(catalog, space).values()].flatMap((entry): ArmamentChoice[] => {
    const { key, value } = entry;
    if (!value) return [];
    const armament = { [space]: key };
    const size = sizeOf(catalog, armament);
    const stock = isSameArmament(armament, mount);
    const isPart =
      space === 'weapon' && (value.size ?? value.cost) === undefined && !fixedWeapons(catalog).has(key);
    const labels = value.for.length > 0 ? value.for : (weaponOf(catalog, armament)?.for ?? []);
    if (!stock && (isPart || isTooLarge(size, mount.size) || !isFor(labels, ship))) return [];
    return [{ armament, entry, name: displayName(value), size, cost: costOf(catalog, armament), stock }];
  });
  const rank = ({ size }: ArmamentChoice): number => (size ? SIZES.indexOf(size) : -1);
  return choices.sort((a, b) => rank(b) - rank(a) || a.cost - b.cost);
}

/** All that an upgrade could change to some effect. */
function effectsOf(type: UnitType): string {
  const shield = type.shield.capacity > 0 ? type.shield : undefined;
  return JSON.stringify({ ...type, cost: 0, shield, sections: sectionsOf(type) });
}

/** Whether an upgrade is meant for a ship, can be applied to it, and changes something. */
export function isOffered(catalog: Catalog, ship: UnitType, upgrade: Upgrade): boolean {
  if (!isFor(upgrade.for, ship)) return false;
  const result = withUpgrade(catalog, ship, upgrade);
  return !('code' in result) && effectsOf(result) !== effectsOf(ship);
}

export function upgradesFor(catalog: Catalog, ship: UnitType): Entry<'upgrade'>[] {
  return [...entriesIn(catalog, 'upgrade').values()].filter(
    ({ value }) => value && isOffered(catalog, ship, value),
  );
}

const fitsByShip = memoize((catalog: Catalog) => {
  const byShip = new Map<string, Entry<'fit'>[]>();
  for (const entry of entriesIn(catalog, 'fit').values()) {
    const ship = entry.value?.ship;
    if (ship) (byShip.get(ship) ?? byShip.set(ship, []).get(ship))?.push(entry);
  }
  return byShip;
});

/** The fits that apply whole to a ship: its own, then those of the ships that it extends. */
export function fitsOf(catalog: Catalog, ship: string): Entry<'fit'>[] {
  return [...ancestryOf(catalog, ship)]
    .flatMap((key) => fitsByShip(catalog).get(key) ?? [])
    .filter(({ value }) => value && serves(catalog, value, ship));
}
