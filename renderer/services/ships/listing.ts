/** The hulls that the ship picker lists, and how it narrows and orders them. */
import type { Catalog } from '../../../core/content/catalog';
import { displayName } from '../../../core/content/definitions/common';
import { classNameOf } from '../../../core/content/definitions/ship';
import { fitsOf } from '../../../core/content/fits/choices';
import { shipTraits } from '../../../core/figures/traits';
import { memoize } from '../../../core/memoize';
import {
  fittedOf,
  rosterKey,
  rosterName,
  rostersOf,
  warshipsOf,
} from '../../../core/scenario/generators/rosters';
import { isWarship, warshipFor, type Warship } from '../../../core/scenario/generators/warships';
import { matcher, searchable } from '../../ui/search';
import { FIGURES, figuresOf } from './figures';

/** A roster, or all the hulls that are in none. */
export interface Group {
  key: string;
  name: string;
  color?: string;
}

export interface Listed {
  stock: Warship;
  /** Never empty. */
  groups: Group[];
  className: string;
}

export interface Listing {
  catalog: Catalog;
  /** By group, and within one the cheapest first. */
  hulls: Listed[];
  groups: Group[];
  classes: string[];
}

export const ORDERS = ['Faction', 'Cost', ...FIGURES.map(({ label }) => label)];

/** An empty group or class stands for all. */
export interface Filter {
  typed: string;
  group: string;
  className: string;
  order: string;
}

const OTHERS: Group = { key: ' others', name: 'No faction' };

/** The hulls that can fight in a fleet, as they are or with some fit. */
export function fightingHulls(catalog: Catalog): Warship[] {
  const fitted = fittedOf(catalog).filter(isWarship);
  const stock = fitted.flatMap(({ entry }) => warshipFor(catalog, { type: entry.key }) ?? []);
  return [...new Set([...warshipsOf(catalog), ...stock])];
}

export function listingOf(catalog: Catalog, ships: readonly Warship[]): Listing {
  const groupsOf = new Map<string, Set<Group>>();
  const groups = rostersOf(catalog).map((roster): Group => {
    const group = { key: rosterKey(roster), name: rosterName(roster), color: roster.faction?.value?.color };
    for (const { entry } of roster.designs)
      groupsOf.set(entry.key, (groupsOf.get(entry.key) ?? new Set<Group>()).add(group));
    return group;
  });
  const ranks = new Map([...groups, OTHERS].map((group, rank) => [group, rank]));
  const rankOf = ({ groups: [first] }: Listed): number => ranks.get(first) ?? 0;
  const hulls = ships
    .map((stock) => ({
      stock,
      groups: [...(groupsOf.get(stock.entry.key) ?? [OTHERS])],
      className: classNameOf(stock.type),
    }))
    .sort((a, b) => rankOf(a) - rankOf(b) || a.stock.cost - b.stock.cost);
  return {
    catalog,
    hulls,
    groups: [...new Set(hulls.flatMap((hull) => hull.groups))],
    classes: [...new Set(hulls.map((hull) => hull.className))].sort(),
  };
}

/** Worked out at the first search. */
const wordsIn = memoize(({ catalog, hulls }: Listing) =>
  hulls.map(({ stock: { entry, type }, groups, className: kind }) =>
    searchable(
      [
        displayName(type),
        entry.key,
        kind,
        ...groups.map(({ name }) => name),
        ...shipTraits(catalog, type),
        ...fitsOf(catalog, entry.key).map((fit) => displayName(fit.value ?? fit)),
      ].join(' '),
    ),
  ),
);

/** In the order of factions, the group `first` leads. In that of a figure, the greatest does. */
export function narrowed(listing: Listing, filter: Filter, first?: string): Listed[] {
  const matches = matcher(filter.typed);
  const isIn = ({ groups }: Listed, key?: string): boolean => groups.some((group) => group.key === key);
  const shown = listing.hulls.filter(
    (hull, i) =>
      (!filter.group || isIn(hull, filter.group)) &&
      (!filter.className || hull.className === filter.className) &&
      (!filter.typed || matches(wordsIn(listing)[i])),
  );
  const figure = FIGURES.findIndex(({ label }) => label === filter.order);
  const rankOf = (hull: Listed): number => {
    if (figure >= 0) return -figuresOf(listing.catalog, hull.stock)[figure];
    return filter.order === 'Cost' ? hull.stock.cost : Number(!isIn(hull, first));
  };
  // Those of no faction are mostly the props of one scenario.
  const isLast = ({ groups }: Listed): number => Number(groups[0] === OTHERS);
  return shown.sort((a, b) => isLast(a) - isLast(b) || rankOf(a) - rankOf(b));
}
