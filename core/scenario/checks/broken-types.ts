import type { Entry } from '../../content/catalog';
import type { Space } from '../../content/fields/declare';
import { error, type Finding } from '../../xml/diagnostic';
import { attributeOrSelf, type XmlNode } from '../../xml/tree';
import { rootPart } from '../editing/logic-parts';
import { referencesIn } from '../editing/requirements';
import { blame, ownerOf, type ScenarioFinding, type ScenarioView } from '../view';

export const BROKEN_TYPE = 'broken-definition';

/** A battle can do without its music, and without a faction's name and colour. */
const DISPENSABLE: Space[] = ['music', 'faction'];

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

/** No unit, prop, item or environment is of a type that is abstract or has errors. All those of one type share one finding. */
export function checkBrokenTypes(view: ScenarioView): ScenarioFinding[] {
  const findings = new Map<Entry, ScenarioFinding>();
  const root = rootPart(view);
  for (const part of [root, ...view.parts]) {
    for (const [name, entry] of referencesIn(view, part)) {
      if (entry.value || DISPENSABLE.includes(entry.space)) continue;
      const finding = findings.get(entry) ?? blame(unusable(entry, attributeOrSelf(part.element, name)));
      if (part !== root) finding.culprits.push(ownerOf(part).element.key);
      findings.set(entry, finding);
    }
  }
  return [...findings.values()];
}
