import type { Diagnostic } from '../../xml/diagnostic';
import type { Space } from '../fields/declare';
import { unpatched } from '../layers/merged';
import { warnAt, type SettledDefinition } from './check';

/** A scenario can use the other kinds directly. */
const PARTS: Space[] = ['weapon', 'turret', 'ability', 'perk'];

/** A weapon, turret, ability or perk is used by something, and a template is extended. */
export function findUnused({
  entry: { space, key, id, abstract },
  stack,
  node,
}: SettledDefinition): Diagnostic[] {
  // A mod may hide another's definition by making it abstract.
  if (abstract ? !stack.versions[0].author.parsedDefinition.layer.controls?.abstract : !PARTS.includes(space))
    return [];
  // Players can choose what has a size or a cost, though no ship carries it.
  const { value } = node;
  if (
    !abstract &&
    (value.tag === 'turret' || value.tag === 'weapon') &&
    (value.size ?? value.cost) !== undefined
  )
    return [];
  for (const { lookups } of stack.family.users)
    if (lookups.some((each) => each.key === key && each.space === space)) return [];

  const message = abstract ? `nothing extends the template "${id}"` : `nothing uses the ${space} "${id}"`;
  return warnAt(
    node,
    unpatched(node),
    'id',
    'unused-definition',
    message,
    'use it, remove it, or add ignore="unused-definition"',
  );
}
