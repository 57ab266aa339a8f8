import { entriesIn, type Catalog } from '../../core/content/catalog';
import type { UnitType } from '../../core/content/definitions/ship';
import { hullOf, type Hull } from '../../core/sim/hull';
import type { Setup } from '../../core/sim/setup';

type Yard = Pick<Setup, 'turrets' | 'weapons'> & { hulls: WeakMap<UnitType, Hull> };

/** By catalog, since a type stays the same object when only one of its weapons changes. */
const yards = new WeakMap<Catalog, Yard>();

function valuesOf<Value>(entries: ReadonlyMap<string, { value?: Value }>): Record<string, Value> {
  return Object.fromEntries([...entries].flatMap(([key, { value }]) => (value ? [[key, value]] : [])));
}

export function yardOf(catalog: Catalog): Yard {
  let yard = yards.get(catalog);
  if (!yard) {
    yard = {
      turrets: valuesOf(entriesIn(catalog, 'turret')),
      weapons: valuesOf(entriesIn(catalog, 'weapon')),
      hulls: new WeakMap(),
    };
    yards.set(catalog, yard);
  }
  return yard;
}

/** A catalog's unit type with its guns looked up, as the painter takes it. */
export function hullIn(catalog: Catalog, type: UnitType): Hull {
  const yard = yardOf(catalog);
  let hull = yard.hulls.get(type);
  if (!hull) yard.hulls.set(type, (hull = hullOf(type.id, type, yard)));
  return hull;
}
