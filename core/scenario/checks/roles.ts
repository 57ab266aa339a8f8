import { error } from '../../xml/diagnostic';
import { attributeOrSelf } from '../../xml/tree';
import { unitWithId } from '../link-targets';
import { blame, partsNamed, type Part, type ScenarioFinding, type ScenarioView } from '../view';
import { resolveUnit } from '../resolve-unit';

/** A command ship is its faction's own, and what a station belongs to is a base. */
export function checkRoles(view: ScenarioView): ScenarioFinding[] {
  const findings: ScenarioFinding[] = [];
  const refuse = (part: Part, name: string, message: string, suggestion: string): unknown =>
    findings.push(blame(error('wrong-kind', attributeOrSelf(part.element, name), message, suggestion), part));

  for (const part of partsNamed(view, 'faction')) {
    const { id, command } = part.value;
    const ship = command === undefined ? undefined : unitWithId(view, command);
    if (ship && ship.faction !== id)
      refuse(part, 'command', `"${command}" belongs to ${ship.faction}`, `name a unit of ${id}`);
  }
  for (const part of partsNamed(view, 'unit').filter(({ value }) => value.base)) {
    const link = part.links.find(({ at }) => at.name === 'base');
    const target = link && unitWithId(view, link.id);
    const type = target && resolveUnit(view.catalog, target);
    if (link && type && type.tag !== 'base')
      refuse(part, link.at.name, `"${link.id}" is a ${type.tag}`, 'name a base');
  }
  return findings;
}
