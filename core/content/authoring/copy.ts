import type { Catalog } from '../catalog';
import type { SettledDefinition } from '../checks/check';
import { printTraced, trace, type Traced } from '../layers/origins';
import { scopeOf } from '../scope';

function withoutPictures(traced: Traced): Traced {
  const attributes = traced.attributes.filter(({ name }) => name !== 'image');
  return { ...traced, attributes, children: traced.children.map(withoutPictures) };
}

/** A merged definition written out in full for a mod, under a new id and name. A mod cannot name another's pictures. */
export function copyOf(
  subject: SettledDefinition,
  catalog: Catalog,
  mod: string,
  naming: { id: string; name: string },
): string {
  const traced = trace(subject, catalog, scopeOf(catalog, mod));
  const usable = subject.stack.entry.mod === mod ? traced : withoutPictures(traced);
  const [{ origins }] = traced.attributes;
  const head = Object.entries(naming).map(([name, text]) => ({ name, text, origins }));
  const attributes = [...head, ...usable.attributes.filter(({ name }) => !(name in naming))];
  return printTraced({ ...usable, attributes }, false, false);
}
