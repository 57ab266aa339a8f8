/** What a generator can field, out of whatever mods are loaded. */
import { fieldedBy } from '../../content/fits/designs';
import { capitalised } from '../../capitalised';
import { entriesIn, type Catalog, type Entry } from '../../content/catalog';
import type { Space } from '../../content/fields/declare';
import { displayName } from '../../content/definitions/common';
import { isOwn } from '../../content/own-mod';
import { scopeOf } from '../../content/scope';
import type { Random } from '../../math/random';
import { memoize } from '../../memoize';
import { drawOne } from './draw';
import { oneForEachHull } from './draw-fits';
import {
  cheapestFirst,
  isBase,
  isStation,
  isTransport,
  isWarship,
  warshipByKey,
  type ShipFilter,
  type Warship,
} from './warships';

/** The loaded mods lack something that a generator cannot do without. */
export class CannotGenerate extends Error {}

export interface Roster {
  /** Absent when the ships are of no faction. */
  faction?: Entry<'faction'>;
  /** Every ship, station, base and fit that it lists. */
  designs: Warship[];
  /** The cheapest design of each warship, cheapest first, and never empty. */
  ships: Warship[];
}

/** The definitions that a scenario can use without an error, in an order that the load order does not change. */
export function usable<S extends Space>(catalog: Catalog, space: S): Entry<S>[] {
  const whole = new Set(catalog.active.filter((mod) => scopeOf(catalog, mod).complete));
  return [...entriesIn(catalog, space).values()]
    .filter(({ value, mod }) => value !== undefined && whole.has(mod))
    .sort((a, b) => (a.key < b.key ? -1 : 1));
}

/** Makes a function that lists some of a catalog's ships or fits, cheapest first. It works once for each catalog. */
function listOf(space: 'ship' | 'fit', isWanted: ShipFilter): (catalog: Catalog) => Warship[] {
  return memoize((catalog: Catalog): Warship[] =>
    usable(catalog, space)
      .flatMap(({ key }) => warshipByKey(catalog, key) ?? [])
      .filter(isWanted)
      .sort(cheapestFirst),
  );
}

export const warshipsOf = listOf('ship', isWarship);
export const transportsOf = listOf('ship', isTransport);
export const stationsOf = listOf('ship', isStation);
export const basesOf = listOf('ship', isBase);
/** Every fit, on its own hull. */
export const fittedOf = listOf('fit', () => true);

function rosterWith(designs: Warship[], faction?: Entry<'faction'>): Roster {
  return { faction, designs, ships: oneForEachHull(designs.filter(isWarship), ([cheapest]) => cheapest) };
}

/**
 * One for each faction that fields a warship, and one for each mod that has warships but no such faction. That one
 * has the mod's own fits of them too.
 */
export const rostersOf = memoize((catalog: Catalog): Roster[] => {
  const warships = warshipsOf(catalog);
  const ofFactions = usable(catalog, 'faction')
    .map((faction) =>
      rosterWith(
        fieldedBy(catalog, faction.value).flatMap((key) => warshipByKey(catalog, key) ?? []),
        faction,
      ),
    )
    .filter(({ ships }) => ships.length > 0);
  const organised = new Set(ofFactions.flatMap(({ ships }) => ships.map(({ entry }) => entry.mod)));
  const loose = new Set(warships.map(({ entry }) => entry.mod).filter((mod) => !organised.has(mod)));
  const designsOf = (mod: string): Warship[] =>
    [...warships, ...fittedOf(catalog).filter(({ fit }) => fit?.mod === mod && !isOwn(fit.key))].filter(
      (ship) => ship.entry.mod === mod && isWarship(ship),
    );
  return [...ofFactions, ...[...loose].map((mod) => rosterWith(designsOf(mod)))];
});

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
  return [first, others.length > 0 ? drawOne(random, others) : { ...first, faction: undefined }];
}
