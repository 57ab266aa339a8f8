import { entriesIn, type Catalog } from '../../core/content/catalog';
import type { UnitType } from '../../core/content/definitions/ship';
import { memoize } from '../../core/memoize';
import { hullOf, type Hull } from '../../core/sim/hull';
import type { Setup } from '../../core/sim/setup';

type Yard = Pick<Setup, 'turrets' | 'weapons' | 'abilities'>;

function valuesOf<Value>(entries: ReadonlyMap<string, { value?: Value }>): Record<string, Value> {
  return Object.fromEntries([...entries].flatMap(([key, { value }]) => (value ? [[key, value]] : [])));
}

export const yardOf = memoize((catalog: Catalog): Yard => ({
  turrets: valuesOf(entriesIn(catalog, 'turret')),
  weapons: valuesOf(entriesIn(catalog, 'weapon')),
  abilities: valuesOf(entriesIn(catalog, 'ability')),
}));

/** By catalog, since a type stays the same object when only one of its weapons changes. */
const hullsIn = memoize((catalog: Catalog) =>
  memoize((type: UnitType) => hullOf(type.id, type, yardOf(catalog))),
);

/** A catalog's unit type with its guns looked up, as the painter takes it. */
export function hullIn(catalog: Catalog, type: UnitType): Hull {
  return hullsIn(catalog)(type);
}
