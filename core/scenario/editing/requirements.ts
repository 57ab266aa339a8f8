import { entriesIn, type Entry } from '../../content/catalog';
import { specOf } from '../../content/fields/spec';
import { modsNeededBy } from '../../content/own-mod';
import { nameIn, scopeOf, type Scope } from '../../content/scope';
import { insertInRoot, newElement, type Values } from '../../xml/edit';
import type { XmlDocument } from '../../xml/tree';
import { addAll, setValues } from './document';
import { rootPart } from './logic-parts';
import { requiredMods, type Part, type ScenarioView, type Setting } from '../view';

/** The definitions that a part names, by attribute. */
export function referencesIn(
  { catalog }: Setting,
  { schema, value }: Pick<Part, 'schema' | 'value'>,
): [name: string, entry: Entry][] {
  const spec = specOf(schema);
  const found: [string, Entry][] = [];
  for (const { key, space } of spec.references) {
    const entry = entriesIn(catalog, space).get((value as unknown as Record<string, string>)[key]);
    if (entry) found.push([spec.byKey.get(key)?.name ?? key, entry]);
  }
  return found;
}

function requireMods(document: XmlDocument, mods: readonly string[]): XmlDocument {
  const required = requiredMods(document);
  const missing = [...new Set(mods)].filter((mod) => !required.includes(mod));
  return addAll(
    document,
    missing.map((mod) => newElement('requires', { mod })),
  );
}

function requireFirst(document: XmlDocument, mod: string): XmlDocument {
  const first = document.root.children.findIndex(({ name }) => name === 'requires');
  return first < 0 || requiredMods(document).includes(mod)
    ? requireMods(document, [mod])
    : insertInRoot(document, first, [newElement('requires', { mod })]);
}

/** A wider scope may hold an id that the scenario already uses. Such names get their mod, to go on meaning the same. */
function keepMeanings(view: ScenarioView, document: XmlDocument, scope: Scope): XmlDocument {
  const values = new Map<number, Values>();
  for (const part of [rootPart(view), ...view.parts]) {
    for (const [name, entry] of referencesIn(view, part)) {
      if (nameIn(view.catalog, scope, entry) === nameIn(view.catalog, view.scope, entry)) continue;
      values.set(part.element.key, { ...values.get(part.element.key), [name]: entry.key });
    }
  }
  return setValues(document, values);
}

/** Returns a document in which some mods are in scope, and that scope. */
export function widen(view: ScenarioView, mods: readonly string[]): { document: XmlDocument; scope: Scope } {
  const inScope = view.scope.tiers.flat();
  const missing = mods.filter((mod) => !inScope.includes(mod));
  if (missing.length === 0) return view;
  const required = requireMods(view.document, missing);
  const scope = scopeOf(view.catalog, view.home, requiredMods(required));
  return { document: keepMeanings(view, required, scope), scope };
}

/** Returns a document in which the entry's mod is in scope, and the name by which to refer to the entry. */
export function bringIntoScope(view: ScenarioView, entry: Entry): { document: XmlDocument; name: string } {
  const { document, scope } = widen(view, modsNeededBy(view.catalog, entry));
  return { document, name: nameIn(view.catalog, scope, entry) };
}

/** The document for saving in another mod, or in none. It then requires the mod that it has left, which still loads first. */
export function rehouse(view: ScenarioView, { catalog, home }: Setting): XmlDocument {
  if (home === view.home) return view.document;
  const required = view.home === undefined ? view.document : requireFirst(view.document, view.home);
  return keepMeanings({ ...view, catalog }, required, scopeOf(catalog, home, requiredMods(required)));
}
