import type { Diagnostic } from '../xml/diagnostic';
import type { Subject, Survey } from './checks/check';
import type { Space } from './fields/declare';
import { specOf } from './fields/spec';
import { diagnose, fieldOf, spotOf, walk, type Merged } from './layers/merged';

/** A reference in a merged definition. */
interface Use {
  node: Merged;
  field: string;
  space: Space;
  key: string;
}

function usesOf(root: Merged): Use[] {
  const uses: Use[] = [];
  walk(root, (node) => {
    for (const { key: field, type } of specOf(node.schema).attributes.values()) {
      if (type.kind !== 'reference') continue;
      const keys = [(fieldOf(node, field) as string | string[] | undefined) ?? []].flat();
      for (const key of keys) uses.push({ node, field, space: type.space, key });
    }
  });
  return uses;
}

/**
 * Takes the value from each definition that uses a template or, however indirectly, a definition
 * with an error. Only the use of a template is reported: the other errors have been, at their cause.
 */
export function withdrawDependents({ subjects, named, subjectOf }: Survey): Diagnostic[] {
  const unusable = subjects.filter(({ entry }) => !entry.value && named.get(entry.space)?.has(entry.key));
  if (unusable.length === 0) return [];
  const diagnostics: Diagnostic[] = [];
  const users = new Map<Subject, Subject[]>();
  for (const user of subjects) {
    for (const { node, field, space, key } of user.entry.abstract ? [] : knownUsesOf(user.node)) {
      const used = subjectOf(space, key);
      if (!used) continue;
      if (used.entry.abstract) {
        const message = `"${used.entry.id}" is abstract, so it can only be extended`;
        const suggestion = 'name a definition that extends it';
        diagnostics.push(
          diagnose(spotOf(node, field), { severity: 'error', code: 'abstract-use', message, suggestion }),
        );
      }
      // A faction can still lend its name and colour.
      if (user.entry.space !== 'faction') (users.get(used) ?? users.set(used, []).get(used))?.push(user);
    }
  }
  for (const used of unusable) {
    for (const user of users.get(used) ?? []) {
      if (!user.entry.value) continue;
      user.entry = user.stack.entry;
      unusable.push(user);
    }
  }
  return diagnostics;
}

const known = new WeakMap<Merged, Use[]>();

function knownUsesOf(root: Merged): Use[] {
  let uses = known.get(root);
  if (!uses) known.set(root, (uses = usesOf(root)));
  return uses;
}
