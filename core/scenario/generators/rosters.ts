/** What a generator can field, out of whatever mods are loaded. */
import { capitalised } from '../../capitalised';
import { definitionOf, entriesIn, type Catalog, type Entry } from '../../content/catalog';
import type { Space } from '../../content/fields/declare';
import { displayName } from '../../content/definitions/common';
import { classOf, type UnitType } from '../../content/definitions/ship';
import { geometryOf } from '../../content/geometry';
import { scopeOf } from '../../content/scope';
import type { Random } from '../../math/random';
import { memoize } from '../../memoize';
import { drawOne } from './draw';

/** The loaded mods lack something that a generator cannot do without. */
export class CannotGenerate extends Error {}

export interface Warship {
  entry: Entry<'ship'>;
  /** At least 1, so that a budget runs out. */
  cost: number;
  radius: number;
  /** 0 for what cannot move. */
  speed: number;
  range: number;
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

/** How far its own guns do damage. It is 0 when none does. */
function rangeOf(catalog: Catalog, { mounts }: UnitType): number {
  return mounts.reduce((longest, { turret, weapon }) => {
    const key = weapon ?? definitionOf(catalog, 'turret', turret ?? '')?.weapon ?? '';
    const { damage = 0, range = 0 } = definitionOf(catalog, 'weapon', key) ?? {};
    return damage > 0 ? Math.max(longest, range) : longest;
  }, 0);
}

function isArmed(catalog: Catalog, type: UnitType): boolean {
  return (
    rangeOf(catalog, type) > 0 ||
    type.hangars.some(({ ship, stock }) => {
      const craft = definitionOf(catalog, 'ship', ship);
      return stock > 0 && craft !== undefined && rangeOf(catalog, craft) > 0;
    })
  );
}

function speedOf(type: UnitType): number {
  return type.tag === 'ship' && type.engine.acceleration > 0 ? type.engine.speed : 0;
}

/** Makes a function that lists some of a catalog's types, cheapest first. It does the work once for each catalog. */
function listOf(isWanted: (type: UnitType, isArmed: boolean) => boolean): (catalog: Catalog) => Warship[] {
  return memoize((catalog: Catalog): Warship[] =>
    usable(catalog, 'ship')
      .flatMap((entry) => {
        const type = entry.value;
        if (!type || !isWanted(type, isArmed(catalog, type))) return [];
        const { radius } = geometryOf(type);
        return {
          entry,
          cost: Math.max(1, type.cost),
          radius,
          speed: speedOf(type),
          range: rangeOf(catalog, type),
        };
      })
      .sort((a, b) => a.cost - b.cost),
  );
}

export const warshipsOf = listOf((type, armed) => armed && speedOf(type) > 0);
export const transportsOf = listOf(
  (type, armed) => speedOf(type) > 0 && (!armed || classOf(type) === 'transport'),
);
export const stationsOf = listOf((type, armed) => armed && type.tag === 'station');
export const basesOf = listOf((type) => type.tag === 'base');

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

/** The rosters, of which there must be one. */
export function neededRosters(catalog: Catalog): Roster[] {
  const rosters = rostersOf(catalog);
  if (rosters.length === 0)
    throw new CannotGenerate(
      'No loaded mod has an armed ship that can move. Enable one that has, or give a ship a weapon that does damage.',
    );
  return rosters;
}

/** Its faction's key, or else its mod's id. */
export function rosterKey({ faction, ships }: Roster): string {
  return faction?.key ?? ships[0].entry.mod;
}

export function rosterName({ faction, ships }: Roster): string {
  return faction ? displayName(faction.value ?? faction) : `${capitalised(ships[0].entry.mod)} ships`;
}

const MOST_LISTED = 12;

/** Finds what the user means by a key, or by an id that only one mod has, in any case. */
export function named<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
  name: string,
  kind: string,
): Item {
  const wanted = name.toLowerCase();
  const exact = items.find((item) => keyOf(item).toLowerCase() === wanted);
  const matches = exact ? [exact] : items.filter((item) => keyOf(item).toLowerCase().endsWith(`:${wanted}`));
  if (matches.length === 1) return matches[0];
  const list = (some: readonly Item[]): string =>
    some.slice(0, MOST_LISTED).map(keyOf).join(', ') + (some.length > MOST_LISTED ? ' and more' : '');
  throw new CannotGenerate(
    matches.length > 1
      ? `"${name}" is in several mods. Name one of ${list(matches)}.`
      : `The loaded mods have no ${kind} "${name}". They have ${list(items) || 'none'}.`,
  );
}

/** Two different rosters. Where there is only one, the second side flies the same ships under no flag. */
export function drawOpponents(random: Random, catalog: Catalog): [Roster, Roster] {
  const rosters = neededRosters(catalog);
  const first = drawOne(random, rosters);
  const others = rosters.filter((roster) => roster !== first);
  return [first, others.length > 0 ? drawOne(random, others) : { ships: first.ships }];
}
