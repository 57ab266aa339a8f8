import type { Catalog } from '../catalog';
import { BUILT_IN_LABELS } from '../definitions/ship-class';
import type { Space } from '../fields/declare';
import { slug } from '../fields/values';
import { lookUp, scopeOf } from '../scope';
import { COMPANIONS } from './templates';

/** The id for a name. One that a required mod has is refused too, because it would change what the mod's references mean. */
export function idFor(name: string, space: Space, catalog: Catalog, mod: string): string {
  const id = slug(name);
  if (!id) throw new Error('A name needs a letter from a to z, or a digit.');
  if (space === 'class' && BUILT_IN_LABELS.includes(id))
    throw new Error(`The class "${id}" is built in. Choose another name.`);
  const scope = scopeOf(catalog, mod);
  const taken = [
    // A roster names ships and fits alike.
    ...(space === 'ship' || space === 'fit' ? (['ship', 'fit'] as const) : [space]).flatMap((each) =>
      lookUp(catalog, scope, each, id),
    ),
    ...Object.entries(COMPANIONS).flatMap(([each, suffix]) =>
      lookUp(catalog, scope, each as Space, id + suffix),
    ),
  ].at(0);
  if (taken)
    throw new Error(
      `The mod ${taken.mod} already has the ${taken.space} "${taken.id}". Choose another name.`,
    );
  return id;
}
