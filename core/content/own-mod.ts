/** The mod in which the app keeps the player's fits and fleets. */
import { entriesIn, type Catalog, type Entry } from './catalog';
import { KINDS } from './definitions/kinds';
import { forEachReference } from './fields/references';

export const OWN_MOD = 'my-designs';
export const OWN_MOD_NAME = 'My designs';

export function isOwn(key: string): boolean {
  return key.startsWith(`${OWN_MOD}:`);
}

/**
 * The mods that a scenario must require to use a definition. The player's mod brings no other along,
 * so for one of its definitions they include the mods of all that it names.
 */
export function modsNeededBy(catalog: Catalog, entry: Entry): string[] {
  const used = new Set([entry]);
  for (const { mod, value } of used) {
    const kind = mod === OWN_MOD && value && KINDS.get(value.tag);
    if (!kind) continue;
    forEachReference(kind.schema, value, ({ space, key }) => {
      const named = entriesIn(catalog, space).get(key);
      if (named) used.add(named);
    });
  }
  return [...new Set([...used].map(({ mod }) => mod))];
}
