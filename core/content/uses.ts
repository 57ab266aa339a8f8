import { settledIn } from './checks/check';
import { specOf } from './fields/spec';
import type { Families } from './layers/families';
import { diagnose, fieldOf, spotOf, unpatched, walk, type Merged } from './layers/merged';
import type { Stack } from './layers/stacks';
import type { ParsedDefinition } from './mod-file';

/** A reference in a merged definition. */
interface Use {
  user: Stack;
  used: Stack;
  node: Merged;
  field: string;
}

/** When a mod that these know nothing of makes a template of what they use, they go without it, and that is no error. */
const DISPENSABLE = ['fit', 'upgrade', 'fleet'];

/** The patch or the replacement that a definition owes a reference to, if any. */
function changeBehind({ user, node, field }: Use): ParsedDefinition | undefined {
  const authors = [spotOf(node, field).author, unpatched(settledIn(user).node).author];
  return authors.find(
    ({ parsedDefinition }) => parsedDefinition.isPatch || parsedDefinition.layer.controls?.replaces,
  )?.parsedDefinition;
}

/**
 * Takes the value from each of some definitions that uses a template or, however indirectly, one with
 * an error. Only the use of a template is reported: the other errors have been, at their cause.
 * Where a patch or a replacement brought the use in, that is returned instead, to be left out.
 */
export function withdrawDependents(
  stacks: readonly Stack[],
  families: Families,
): Map<Stack, ParsedDefinition[]> {
  const { stackOf } = families;
  const uses: Use[] = [];
  const note = (user: Stack, node: Merged, field: string, used: Stack | undefined): void => {
    if (used?.entry.abstract) {
      const hider = settledIn(used).node.author.mod;
      if (
        DISPENSABLE.includes(user.entry.space) &&
        !families.isInScope(spotOf(node, field).author.mod, hider)
      )
        return;
      const message = `"${used.entry.id}" is abstract, so it can only be extended`;
      const suggestion = 'name a definition that extends it';
      user.family.diagnostics.push(
        diagnose(spotOf(node, field), { severity: 'error', code: 'abstract-use', message, suggestion }),
      );
    }
    // A faction can still lend its name and colour, and a fleet the rest of its ships.
    if (used && user.entry.space !== 'faction' && user.entry.space !== 'fleet')
      uses.push({ user, used, node, field });
  };
  for (const user of stacks) {
    if (user.entry.abstract) continue;
    walk(settledIn(user).node, (node) => {
      for (const { key: field, space, orFit } of specOf(node.schema).references) {
        const keys = (fieldOf(node, field) ?? []) as string | string[];
        if (typeof keys === 'string') note(user, node, field, stackOf(space, keys));
        else
          for (const key of keys)
            note(user, node, field, stackOf(space, key) ?? (orFit && stackOf('fit', key)));
      }
    });
  }

  const unusable = new Set(uses.filter(({ used }) => !used.entry.value).map(({ used }) => used));
  const spoilers = new Map<Stack, ParsedDefinition[]>();
  if (unusable.size === 0) return spoilers;
  const usesOf = new Map<Stack, Use[]>(uses.map(({ used }) => [used, []]));
  for (const use of uses) usesOf.get(use.used)?.push(use);
  for (const used of unusable) {
    for (const use of usesOf.get(used) ?? []) {
      const { user } = use;
      const change = changeBehind(use);
      if (change) (spoilers.get(user) ?? spoilers.set(user, []).get(user))?.push(change);
      else {
        user.entry = user.versions[0].entry;
        unusable.add(user);
      }
    }
  }
  return spoilers;
}
