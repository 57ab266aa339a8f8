import { fullMessage } from '../../xml/diagnostic';
import { newDocument, newElement } from '../../xml/edit';
import { parseXml } from '../../xml/parse';
import { printXml } from '../../xml/tree';
import { graft, SHARED, type Grafting } from './copies';
import { addAll } from './document';
import { requiredMods, viewScenario, type ScenarioView } from '../view';

/** Some parts as the text of a small scenario, with the factions and the requirements that they need. */
export function copyAsText(view: ScenarioView, keys: ReadonlySet<number>, grafting?: Grafting): string {
  const blank = viewScenario(newDocument('', newElement('scenario')), { catalog: view.catalog });
  return printXml(graft(blank, view, keys, grafting).document);
}

const DECLARATION = /^\s*<\?xml[^>]*\?>/;

/** What is on the clipboard, ready for `graft`, or why it cannot be pasted. */
export type Clipping = { view: ScenarioView; keys: Set<number>; problem?: undefined } | { problem: string };

/**
 * Reads a whole scenario, or elements cut out of one in a text editor. Text that requires no mod is
 * read as the scenario that it goes into would read it.
 */
export function readClipping(text: string, into: ScenarioView): Clipping {
  const parsed = parseXml('', `<scenario>${text.replace(DECLARATION, '')}</scenario>`);
  if (!parsed.document)
    return { problem: `the text is not XML: line ${parsed.fault.line}: ${fullMessage(parsed.fault)}` };
  const root = parsed.document.root.children.find(({ name }) => name === 'scenario') ?? parsed.document.root;
  const document = { ...parsed.document, root };
  const borrowed = requiredMods(into.document).map((mod) => newElement('requires', { mod }));
  const view =
    requiredMods(document).length > 0
      ? viewScenario(document, { catalog: into.catalog })
      : viewScenario(addAll(document, borrowed), into);
  const keys = new Set(
    view.parts
      .filter(({ parent, value }) => !parent && !SHARED.includes(value.tag))
      .map(({ element }) => element.key),
  );
  return keys.size > 0
    ? { view, keys }
    : { problem: 'the text holds no unit, prop, region, trigger, objective or mission' };
}
