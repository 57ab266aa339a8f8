import { definitionOf, idOf, type Catalog } from '../../../core/content/catalog';
import { displayName } from '../../../core/content/definitions/common';
import type { UnitType } from '../../../core/content/definitions/ship';
import { fitShip } from '../../../core/content/fits/loadout';
import { memoize } from '../../../core/memoize';
import { keyIn, type Slot } from './choices';
import { armamentOn, type Draft } from './draft';

const fittedIn = memoize((catalog: Catalog) =>
  memoize((hull: UnitType) => memoize((draft: Draft) => fitShip(catalog, hull, draft))),
);

/** The ship that a draft makes. The panels and the drawing all get the same object, and so share its caches. */
export function fitted(catalog: Catalog, hull: UnitType, draft: Draft): ReturnType<typeof fitShip> {
  return fittedIn(catalog)(hull)(draft);
}

/** What a player calls the thing in a slot. */
export function partName(catalog: Catalog, hull: UnitType, draft: Draft, slot: Slot): string {
  const key = keyIn(hull, draft, slot);
  if (!key) return 'Empty';
  const space =
    typeof slot === 'number' ? 'upgrade' : armamentOn(hull, draft, slot).turret ? 'turret' : 'weapon';
  const value = definitionOf(catalog, space, key);
  return value ? displayName(value) : `${idOf(key)} (not loaded)`;
}
