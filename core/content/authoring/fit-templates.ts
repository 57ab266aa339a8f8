import { newElement, printAlone } from '../../xml/edit';
import { entriesIn, type Catalog } from '../catalog';
import { displayName } from '../definitions/common';
import { nameForKey, scopeOf } from '../scope';
import type { Template } from './templates';

/** A fit for each ship, which starts as the stock one with every mount written out. */
export function fitTemplates(catalog: Catalog, own: string): Template[] {
  return [...entriesIn(catalog, 'ship').values()].flatMap(({ key, mod, value }): Template[] => {
    if (!value) return [];
    const write = (_: string, head: string): string => {
      const scope = scopeOf(catalog, own, [mod]);
      const mounts = value.mounts.map(({ id, turret, weapon }) =>
        newElement('mount', {
          id,
          turret: turret && nameForKey(catalog, scope, 'turret', turret),
          weapon: weapon && nameForKey(catalog, scope, 'weapon', weapon),
        }),
      );
      const lines = mounts.map((mount) => `  ${printAlone(mount)}\n`).join('');
      return `<fit ${head} ship="${nameForKey(catalog, scope, 'ship', key)}">\n${lines}</fit>`;
    };
    return [{ kind: 'fit', label: `${displayName(value)} (${key})`, requires: mod, write }];
  });
}
