import type { Diagnostic } from '../../xml/diagnostic';
import type { Space } from '../fields/declare';
import { warnAt, type Survey } from './check';

/** A scenario can use the other kinds directly. */
const PARTS: Space[] = ['weapon', 'turret'];

/**
 * Every weapon and turret is fitted to something, and every template is extended. While a name is
 * misspelt or a mod's files have errors, the use may be hidden there, so nothing is said.
 */
export function findUnused(
  { subjects, named, misnamed }: Survey,
  modsWithErrors: ReadonlySet<string>,
): Diagnostic[] {
  return subjects.flatMap(({ entry: { space, key, id, mod, abstract }, stack, node }) => {
    if (!(abstract || PARTS.includes(space)) || named.get(space)?.has(key)) return [];
    // A mod may hide another's definition by making it abstract.
    if (
      misnamed.has(space) ||
      modsWithErrors.has(mod) ||
      (abstract && !stack.versions[0].author.draft.layer.controls?.abstract)
    )
      return [];
    let own = node;
    while (own.author.draft.isPatch && own.under) own = own.under as typeof node;
    const message = abstract ? `nothing extends the template "${id}"` : `nothing uses the ${space} "${id}"`;
    return warnAt(
      node,
      own,
      'id',
      'unused-definition',
      message,
      'use it, remove it, or add ignore="unused-definition"',
    );
  });
}
