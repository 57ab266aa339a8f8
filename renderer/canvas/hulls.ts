import { entriesIn, type Catalog } from '../../core/content/catalog';
import type { UnitType } from '../../core/content/definitions/ship';
import { hullOf, type Hull } from '../../core/sim/rules';
import type { Setup } from '../../core/sim/setup';

const armouries = new WeakMap<Catalog, Pick<Setup, 'turrets' | 'weapons'>>();
const hulls = new WeakMap<UnitType, Hull>();

/** A catalog's unit type with its guns looked up, as the painter takes it. */
export function hullIn(catalog: Catalog, type: UnitType): Hull {
  let hull = hulls.get(type);
  if (!hull) {
    const valuesOf = <Value>(entries: ReadonlyMap<string, { value?: Value }>): Record<string, Value> =>
      Object.fromEntries([...entries].flatMap(([key, { value }]) => (value ? [[key, value]] : [])));
    const armoury = armouries.get(catalog) ?? {
      turrets: valuesOf(entriesIn(catalog, 'turret')),
      weapons: valuesOf(entriesIn(catalog, 'weapon')),
    };
    armouries.set(catalog, armoury);
    hulls.set(type, (hull = hullOf(type.id, type, armoury)));
  }
  return hull;
}
