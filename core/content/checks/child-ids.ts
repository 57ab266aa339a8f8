import { error, type Finding } from '../../xml/diagnostic';
import { attributeOrSelf, childrenNamed } from '../../xml/tree';
import type { DefinitionCheck } from './check';

/** No two sections, and no two mounts, of a hull share an id. */
export const checkChildIds: DefinitionCheck = (definition, element) => {
  if (!('mounts' in definition)) return [];
  const findings: Finding[] = [];
  for (const children of [definition.sections, definition.mounts]) {
    const seen = new Set<string>();
    children.forEach(({ tag, id }, index) => {
      if (id && seen.has(id)) {
        const at = attributeOrSelf(childrenNamed(element, tag)[index], 'id');
        findings.push(
          error(
            'duplicate-id',
            at,
            `${definition.id} already has a ${tag} "${id}"`,
            'give this one another id',
          ),
        );
      }
      seen.add(id);
    });
  }
  return findings;
};
