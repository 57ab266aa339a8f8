import { suggestName } from '../fields/nearest';
import { sectionsOf } from '../geometry';
import type { DefinitionCheck } from './check';

/** Each mount holds exactly one of a turret and a weapon, and names only sections that its hull has. */
export const checkMounts: DefinitionCheck = (hull, { isSure, report }) => {
  if (!('mounts' in hull)) return;
  const sections = new Set(sectionsOf(hull).map((section) => section.id));
  const knowsSections = isSure(hull, 'sections') && hull.sections.every((section) => isSure(section, 'id'));
  for (const mount of hull.mounts) {
    const { turret, weapon, section } = mount;
    if (turret && weapon) {
      const mend = 'remove one; if it is inherited, write unset="turret" or unset="weapon"';
      report(mount, 'weapon', 'mount-weapon', 'the mount has both a turret and a weapon', mend);
    } else if (!turret && !weapon && isSure(mount, 'id', 'turret', 'weapon')) {
      report(
        mount,
        undefined,
        'mount-weapon',
        `the mount "${mount.id}" is empty`,
        'add turret="..." or weapon="..."',
      );
    }
    if (section && knowsSections && !sections.has(section)) {
      report(
        mount,
        'section',
        'unknown-reference',
        `the hull has no section "${section}"`,
        suggestName(section, sections),
      );
    }
  }
};
