import { entriesIn, type Entry } from '../../content/catalog';
import { error, type Finding } from '../../xml/diagnostic';
import { attributeOrSelf, type XmlNode } from '../../xml/tree';
import { bodiesOf } from '../bodies';
import { blame, type ScenarioFinding, type ScenarioView } from '../view';

export const BROKEN_TYPE = 'broken-definition';

function unusable({ id, mod, abstract }: Entry, at: XmlNode): Finding {
  return abstract
    ? error(
        'abstract-use',
        at,
        `"${id}" is abstract, so it cannot be placed`,
        'name a definition that extends it',
      )
    : error(BROKEN_TYPE, at, `"${id}", or something that it uses, has errors`, `mend the mod ${mod}`);
}

/** No unit, prop or environment is of a type that is abstract or has errors. All those of one type share one finding. */
export function checkBrokenTypes(view: ScenarioView): ScenarioFinding[] {
  const findings = new Map<string, ScenarioFinding>();
  for (const { part, type } of bodiesOf(view)) {
    const { tag, type: key } = part.value;
    const entry = !type && entriesIn(view.catalog, tag === 'unit' ? 'ship' : 'scenery').get(key);
    if (!entry) continue;
    const earlier = findings.get(tag + key);
    if (earlier) earlier.culprits.push(part.element.key);
    else {
      findings.set(tag + key, blame(unusable(entry, attributeOrSelf(part.element, 'type')), part));
    }
  }
  const sky = entriesIn(view.catalog, 'environment').get(view.scenario.environment ?? '');
  if (sky && !sky.value)
    findings.set('', blame(unusable(sky, attributeOrSelf(view.document.root, 'environment'))));
  return [...findings.values()];
}
