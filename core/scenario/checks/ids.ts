import { error } from '../../xml/diagnostic';
import { attributeOrSelf } from '../../xml/tree';
import { blame, partsNamed, type Part, type ScenarioFinding, type ScenarioView } from '../view';

/** No two things of one kind share an id. */
export function checkIds(view: ScenarioView): ScenarioFinding[] {
  const findings: ScenarioFinding[] = [];
  for (const tag of ['faction', 'unit', 'region', 'spawn', 'trigger', 'objective', 'mission'] as const) {
    const firsts = new Map<string, Part>();
    for (const part of partsNamed(view, tag)) {
      const { id } = part.value;
      if (!id) continue;
      const first = firsts.get(id);
      if (!first) firsts.set(id, part);
      else {
        const at = attributeOrSelf(part.element, 'id');
        findings.push(
          blame(error('duplicate-id', at, `there is already a ${tag} "${id}"`, 'rename one'), part, first),
        );
      }
    }
  }
  return findings;
}
