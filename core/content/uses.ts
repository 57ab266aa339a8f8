import { subjectIn } from './checks/check';
import { specOf } from './fields/spec';
import type { Families } from './layers/families';
import { diagnose, fieldOf, spotOf, walk, type Merged } from './layers/merged';
import type { Stack } from './layers/stacks';

/**
 * Takes the value from each of some definitions that uses a template or, however indirectly, one with
 * an error. Only the use of a template is reported: the other errors have been, at their cause.
 */
export function withdrawDependents(stacks: readonly Stack[], { stackOf }: Families): void {
  const uses: { user: Stack; used: Stack }[] = [];
  const note = (user: Stack, node: Merged, field: string, used: Stack | undefined): void => {
    if (used?.entry.abstract) {
      const message = `"${used.entry.id}" is abstract, so it can only be extended`;
      const suggestion = 'name a definition that extends it';
      user.family.diagnostics.push(
        diagnose(spotOf(node, field), { severity: 'error', code: 'abstract-use', message, suggestion }),
      );
    }
    // A faction can still lend its name and colour.
    if (used && user.entry.space !== 'faction') uses.push({ user, used });
  };
  for (const user of stacks) {
    if (user.entry.abstract) continue;
    walk(subjectIn(user).node, (node) => {
      for (const { key: field, space } of specOf(node.schema).references) {
        const keys = (fieldOf(node, field) ?? []) as string | string[];
        if (typeof keys === 'string') note(user, node, field, stackOf(space, keys));
        else for (const key of keys) note(user, node, field, stackOf(space, key));
      }
    });
  }

  const unusable = new Set(uses.filter(({ used }) => !used.entry.value).map(({ used }) => used));
  if (unusable.size === 0) return;
  const users = new Map<Stack, Stack[]>(uses.map(({ used }) => [used, []]));
  for (const { user, used } of uses) users.get(used)?.push(user);
  for (const used of unusable) {
    for (const user of users.get(used) ?? []) {
      user.entry = user.versions[0].entry;
      unusable.add(user);
    }
  }
}
