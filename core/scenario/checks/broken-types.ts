import { entriesIn, type Entry } from '../../content/catalog';
import { error, type Finding } from '../../xml/diagnostic';
import { attributeOrSelf, type XmlNode } from '../../xml/tree';
import { bodiesOf } from '../bodies';
import { referencesIn } from '../requirements';
import { scenario } from '../scenario';
import { blame, ownerOf, partsNamed, type ScenarioFinding, type ScenarioView } from '../view';

export const BROKEN_TYPE = 'broken-definition';

const NAME_ITEMS = ['cargo', 'buys', 'sells', 'pickup', 'trade', 'collect', 'delivered'];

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
  const { root } = view.document;
  for (const part of [
    { schema: scenario, value: view.scenario, element: root },
    ...partsNamed(view, 'region'),
    ...NAME_ITEMS.flatMap((tag) => view.byTag.get(tag) ?? []),
  ]) {
    for (const [name, entry] of referencesIn(view, part)) {
      // A battle can be fought without its music.
      if (entry.value || entry.space === 'music') continue;
      findings.set(entry.space + entry.key, {
        ...unusable(entry, attributeOrSelf(part.element, name)),
        culprits: 'links' in part ? [ownerOf(part).element.key] : [],
      });
    }
  }
  return [...findings.values()];
}
