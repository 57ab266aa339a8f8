import { entriesIn } from '../../content/catalog';
import { error } from '../../xml/diagnostic';
import { attributeOrSelf } from '../../xml/tree';
import { bodiesOf } from '../bodies';
import { blame, type ScenarioFinding, type ScenarioView } from '../view';

export const BROKEN_TYPE = 'broken-definition';

/** No unit or prop is of a type that is abstract or has errors. All those of one type share one finding. */
export function checkBrokenTypes(view: ScenarioView): ScenarioFinding[] {
  const findings = new Map<string, ScenarioFinding>();
  for (const { part, type } of bodiesOf(view)) {
    const { tag, type: key } = part.value;
    const entry = !type && entriesIn(view.catalog, tag === 'unit' ? 'ship' : 'scenery').get(key);
    if (!entry) continue;
    const earlier = findings.get(tag + key);
    if (earlier) earlier.culprits.push(part.element.key);
    else {
      const at = attributeOrSelf(part.element, 'type');
      const finding = entry.abstract
        ? error(
            'abstract-use',
            at,
            `"${entry.id}" is abstract, so it cannot be placed`,
            'name a definition that extends it',
          )
        : error(
            BROKEN_TYPE,
            at,
            `"${entry.id}", or something that it uses, has errors`,
            `mend the mod ${entry.mod}`,
          );
      findings.set(tag + key, blame(finding, part));
    }
  }
  return [...findings.values()];
}
