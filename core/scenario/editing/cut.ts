/** What is cut, and pasted into the scenario that it came from, is the same thing in a new place. */
import { lastLineOf, type Values } from '../../xml/edit';
import { attributeOf, type XmlDocument, type XmlElement } from '../../xml/tree';
import { movedValues, partsBelow, topsOf, type Additions } from './copies';
import { addAll, setValues } from './document';
import { remove, type Pose } from './edits';
import { idsOf } from '../link-targets';
import { isLogic, partWithKey } from './logic-parts';
import { insertInto } from './nesting';
import { viewScenario, type Part, type ScenarioView } from '../view';

export interface Cut {
  before: ScenarioView;
  after: ScenarioView;
  /** What was cut, with all inside it. */
  parts: ReadonlySet<Part>;
}

/** Removes only what the clipboard takes, so a faction stays. */
export function cut(before: ScenarioView, keys: ReadonlySet<number>): Cut {
  const parts = partsBelow(before, keys);
  const document = remove(before, new Set([...parts].map(({ element }) => element.key)));
  return { before, after: viewScenario(document, before), parts };
}

function nameOf({ value }: Part): string | undefined {
  return 'id' in value && value.id ? `${value.tag} ${value.id as string}` : undefined;
}

/** Whether all that was cut is still away from this scenario, with its ids free and its factions there. */
function fitsBack(view: ScenarioView, { before, parts }: Cut): boolean {
  const named = ({ links }: Part): boolean => !links.some(({ at }) => at.name === 'id');
  const taken = new Set(view.parts.filter(named).flatMap((part) => nameOf(part) ?? []));
  return (
    view.document.root.key === before.document.root.key &&
    [...parts].every(
      (part) =>
        !partWithKey(view, part.element.key) &&
        !taken.has(nameOf(part) ?? '') &&
        part.links.every(({ target, id }) => target !== 'faction' || idsOf(view, target).has(id)),
    )
  );
}

/** Puts parts where they were among their siblings. Those whose parent has gone since are returned. */
function reinserted(
  view: ScenarioView,
  { before }: Cut,
  parts: ReadonlySet<Part>,
): { document: XmlDocument; orphans: Part[] } {
  let { document } = view;
  const byKey = new Map([...parts].map((part) => [part.element.key, part]));
  const orphans = [...parts].filter(({ parent }) => parent && !partWithKey(view, parent.element.key));
  for (const parent of new Set([...parts].map(({ parent }) => parent?.element ?? before.document.root))) {
    let run: XmlElement[] = [];
    for (const sibling of [...parent.children, undefined]) {
      if (sibling && byKey.has(sibling.key)) run.push({ ...sibling, lead: lastLineOf(sibling.lead) ?? '' });
      else if (run.length > 0 && (!sibling || partWithKey(view, sibling.key))) {
        document = insertInto(document, parent.key, run, sibling?.key);
        run = [];
      }
    }
  }
  return { document, orphans };
}

/** The links that the cut took from a part that stayed, unless they have been set anew since. */
function lostLinks(view: ScenarioView, { after }: Cut, { element, links }: Part): Values {
  const [left, now] = [after, view].map((each) => partWithKey(each, element.key)?.element);
  const isLost = (name: string): boolean => [left, now].every((each) => each && !attributeOf(each, name));
  return Object.fromEntries(links.flatMap(({ at }) => (isLost(at.name) ? [[at.name, at.value]] : [])));
}

/**
 * Brings back what was cut, with its group, its spawn and all that named it. Triggers, objectives and missions
 * come back outside any mission. Returns nothing when it can only come back as a copy.
 */
export function putBack(view: ScenarioView, cut: Cut, move: (pose: Pose) => Pose): Additions | undefined {
  if (!fitsBack(view, cut)) return undefined;
  const { before, after, parts } = cut;
  const tops = topsOf(parts);
  const gone = topsOf(new Set(before.parts.filter(({ element }) => !partWithKey(after, element.key))));
  const away = gone.filter(
    (part) => !partWithKey(view, part.element.key) && !(parts.has(part) && isLogic(part)),
  );
  const { document, orphans } = reinserted(view, cut, new Set(away));
  const loose = [...orphans.filter((part) => parts.has(part)), ...tops.filter(isLogic)];
  const values = before.parts.flatMap((part): [number, Values][] => {
    if (parts.has(part)) return [[part.element.key, movedValues(part, move)]];
    return part.links.length > 0 ? [[part.element.key, lostLinks(view, cut, part)]] : [];
  });
  const whole = addAll(
    document,
    loose.map(({ element }) => element),
  );
  return { document: setValues(whole, new Map(values)), keys: tops.map(({ element }) => element.key) };
}
