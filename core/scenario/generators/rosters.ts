/** What a generator can field, out of whatever mods are loaded. */
import { definitionOf, entriesIn, type Catalog, type Entry } from '../../content/catalog';
import type { Space } from '../../content/fields/declare';
import type { UnitType } from '../../content/definitions/ship';
import { geometryOf } from '../../content/geometry';
import { scopeOf } from '../../content/scope';
import type { Random } from '../../math/random';
import { drawOne } from './draw';

/** The loaded mods lack something that a generator cannot do without. */
export class CannotGenerate extends Error {}

export interface Warship {
  entry: Entry<'ship'>;
  /** At least 1, so that a budget runs out. */
  cost: number;
  radius: number;
}

export interface Roster {
  /** Absent when the ships are of no faction. */
  faction?: Entry<'faction'>;
  /** Cheapest first, and never empty. */
  ships: Warship[];
}

/** The definitions that a scenario can use without an error, in an order that the load order does not change. */
export function usable<S extends Space>(catalog: Catalog, space: S): Entry<S>[] {
  const whole = new Set(catalog.active.filter((mod) => scopeOf(catalog, mod).complete));
  return [...entriesIn(catalog, space).values()]
    .filter(({ value, mod }) => value !== undefined && whole.has(mod))
    .sort((a, b) => (a.key < b.key ? -1 : 1));
}

function hasGuns(catalog: Catalog, { mounts }: UnitType): boolean {
  return mounts.some(({ turret, weapon }) => {
    const key = weapon ?? definitionOf(catalog, 'turret', turret ?? '')?.weapon ?? '';
    return (definitionOf(catalog, 'weapon', key)?.damage ?? 0) > 0;
  });
}

function canFight(catalog: Catalog, type: UnitType): boolean {
  if (type.tag !== 'ship' || type.engine.speed === 0 || type.engine.acceleration === 0) return false;
  return (
    hasGuns(catalog, type) ||
    type.hangars.some(({ ship, stock }) => {
      const craft = definitionOf(catalog, 'ship', ship);
      return stock > 0 && craft !== undefined && hasGuns(catalog, craft);
    })
  );
}

function warshipsOf(catalog: Catalog): Warship[] {
  return usable(catalog, 'ship')
    .flatMap((entry) =>
      entry.value && canFight(catalog, entry.value)
        ? { entry, cost: Math.max(1, entry.value.cost), radius: geometryOf(entry.value).radius }
        : [],
    )
    .sort((a, b) => a.cost - b.cost);
}

/** One for each faction that fields a warship, and one for each mod that has warships but no such faction. */
export function rostersOf(catalog: Catalog): Roster[] {
  const warships = warshipsOf(catalog);
  const byKey = new Map(warships.map((ship) => [ship.entry.key, ship]));
  const ofFactions = usable(catalog, 'faction')
    .map((faction) => ({
      faction,
      ships: (faction.value?.roster ?? [])
        .flatMap((key) => byKey.get(key) ?? [])
        .sort((a, b) => a.cost - b.cost),
    }))
    .filter(({ ships }) => ships.length > 0);
  const organised = new Set(ofFactions.flatMap(({ ships }) => ships.map(({ entry }) => entry.mod)));
  const loose = new Set(warships.map(({ entry }) => entry.mod).filter((mod) => !organised.has(mod)));
  return [
    ...ofFactions,
    ...[...loose].map((mod) => ({ ships: warships.filter(({ entry }) => entry.mod === mod) })),
  ];
}

/** Two different rosters. Where there is only one, the second side flies the same ships under no flag. */
export function drawOpponents(random: Random, catalog: Catalog): [Roster, Roster] {
  const rosters = rostersOf(catalog);
  if (rosters.length === 0)
    throw new CannotGenerate(
      'No loaded mod has an armed ship that can move. Enable one that has, or give a ship a weapon that does damage.',
    );
  const first = drawOne(random, rosters);
  const others = rosters.filter((roster) => roster !== first);
  return [first, others.length > 0 ? drawOne(random, others) : { ships: first.ships }];
}
