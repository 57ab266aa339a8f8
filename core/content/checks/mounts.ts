import { isUnitType } from '../definitions/kinds';
import { MOST_CHILDREN_SEARCHED, adviseOnName } from '../fields/nearest';
import { BOTH_ARMAMENTS } from '../fits/swaps';
import { sectionsOf } from '../geometry';
import { cite, type Merged } from '../layers/merged';
import type { DefinitionCheck } from './check';

/** A patch that only adjusts a mount finds it empty when another mod's patch has removed it. */
function whyEmpty(root: Merged, id: string): string {
  for (let node = root.under; node?.author.parsedDefinition.isPatch; node = node.under) {
    const layer = node.layer.children?.find(
      ({ tag, values, controls }) => controls?.remove && tag === 'mount' && values.id === id,
    );
    if (layer) return `, because ${cite({ layer, author: node.author })} removed it`;
  }
  return '';
}

/** Each mount holds exactly one of a turret and a weapon, and names only sections that its hull has. */
export const checkMounts: DefinitionCheck = (hull, { root, isSure, report }) => {
  if (!isUnitType(hull)) return;
  const sections = new Set(sectionsOf(hull).map((section) => section.id));
  const knowsSections = isSure(hull, 'sections') && hull.sections.every((section) => isSure(section, 'id'));
  for (const mount of hull.mounts) {
    const { turret, weapon, section } = mount;
    if (turret && weapon) {
      const mend = 'remove one; if it is inherited, write unset="turret" or unset="weapon"';
      report(mount, 'weapon', 'mount-weapon', BOTH_ARMAMENTS, mend);
    } else if (!turret && !weapon && isSure(mount, 'id', 'turret', 'weapon')) {
      report(
        mount,
        undefined,
        'mount-weapon',
        `the mount "${mount.id}" is empty${whyEmpty(root, mount.id)}`,
        'add turret="..." or weapon="..."',
      );
    }
    if (section && knowsSections && !sections.has(section)) {
      report(
        mount,
        'section',
        'unknown-reference',
        `the hull has no section "${section}"`,
        adviseOnName(section, sections.size > MOST_CHILDREN_SEARCHED ? [] : sections),
      );
    }
  }
};
