import { error, type Finding } from '../../xml/diagnostic';
import { attributeOf, attributeOrSelf, childrenNamed } from '../../xml/tree';
import { suggestName } from '../fields/nearest';
import { sectionsOf } from '../geometry';
import type { DefinitionCheck } from './check';

/** Each mount holds exactly one of a turret and a weapon, and names only sections that its hull has. */
export const checkMounts: DefinitionCheck = (definition, element) => {
  if (!('mounts' in definition)) return [];
  const sections = sectionsOf(definition).map((section) => section.id);
  return childrenNamed(element, 'mount').flatMap((child, index) => {
    const findings: Finding[] = [];
    const { section } = definition.mounts[index];
    const weapon = attributeOf(child, 'weapon');
    if (weapon && attributeOf(child, 'turret')) {
      findings.push(error('mount-weapon', weapon, 'the mount has both a turret and a weapon', 'remove one'));
    } else if (!weapon && !attributeOf(child, 'turret')) {
      findings.push(error('mount-weapon', child, 'the mount is empty', 'add turret="..." or weapon="..."'));
    }
    if (section && !sections.includes(section)) {
      const message = `${definition.id} has no section "${section}"`;
      findings.push(
        error(
          'unknown-reference',
          attributeOrSelf(child, 'section'),
          message,
          suggestName(section, sections),
        ),
      );
    }
    return findings;
  });
};
