import { sectionsOf } from '../../content/geometry';
import { error } from '../../xml/diagnostic';
import { childrenNamed } from '../../xml/tree';
import { blame, partsNamed, type ScenarioFinding, type ScenarioView } from '../view';
import { resolveUnit } from '../resolve-unit';

/** No unit starts with so much damage that it is already destroyed. */
export function checkStartingDamage(view: ScenarioView): ScenarioFinding[] {
  return partsNamed(view, 'unit').flatMap((part) => {
    const { damage } = part.value;
    const type = damage.length > 0 && resolveUnit(view.catalog, part.value);
    if (!type) return [];
    const sections = sectionsOf(type);
    const lost = sections.filter(({ id, health, armor }) => {
      const taken = damage.filter(({ section = sections[0].id }) => section === id);
      return taken.reduce((sum, { amount }) => sum + amount, 0) >= health + armor;
    });
    const fatal = lost.length === sections.length ? lost[0] : lost.find(({ vital }) => vital);
    if (!fatal) return [];
    const message = `this damage destroys the section "${fatal.id}", and the unit with it`;
    const [at] = childrenNamed(part.element, 'damage');
    return [blame(error('out-of-range', at, message, `use less than ${fatal.health + fatal.armor}`), part)];
  });
}
