import { entriesIn, type Entry } from '../content/catalog';
import { XML_FORMAT } from '../content/definitions/manifest';
import type { LinkTarget } from '../content/fields/declare';
import { specOf } from '../content/fields/spec';
import { splitList } from '../content/fields/values';
import { nameIn, scopeOf, type Scope } from '../content/scope';
import type { Point } from '../math/vector';
import { changeElements, insertInRoot, newDocument, newElement, withValues, type Values } from '../xml/edit';
import type { XmlDocument, XmlElement } from '../xml/tree';
import { dressFactions, FACTION_COLORS } from './factions';
import { idsOf } from './link-targets';
import { scenario } from './scenario';
import { partsNamed, requiredMods, type Part, type ScenarioView, type Setting } from './view';

/** Edits are plain functions from a scenario to its next document. Each is one step to undo. */

export interface Pose extends Point {
  heading: number;
}

/** A new document, and the key of the element that was added to it. */
export interface Addition {
  document: XmlDocument;
  key: number;
}

function factionElement(index: number, player: boolean): XmlElement {
  const { id, color } = FACTION_COLORS[index];
  const name = `${id[0].toUpperCase()}${id.slice(1)} fleet`;
  return newElement('faction', { id, name, color, player: player || undefined });
}

export function newScenario(): XmlDocument {
  const values = { name: 'Untitled battle', format: XML_FORMAT, seed: 1 };
  return newDocument('', newElement('scenario', values, [factionElement(0, true), factionElement(1, false)]));
}

/** Adds an element after the last of its kind, or else where the declaration's order puts it. */
function add(document: XmlDocument, element: XmlElement): Addition {
  const order = [...specOf(scenario).children.keys()];
  const before = order.slice(0, order.indexOf(element.name));
  const { children } = document.root;
  const sibling = children.findLastIndex(({ name }) => name === element.name);
  const last = sibling >= 0 ? sibling : children.findLastIndex(({ name }) => before.includes(name));
  return { document: insertInRoot(document, last + 1, element), key: element.key };
}

function requireMod(document: XmlDocument, mod: string): XmlDocument {
  return requiredMods(document).includes(mod)
    ? document
    : add(document, newElement('requires', { mod })).document;
}

function freeId(stem: string, taken: ReadonlySet<string>): string {
  let number = 1;
  while (taken.has(`${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

/** A wider scope may hold an id that the scenario already uses. Such names get their mod, to go on meaning the same. */
function keepMeanings(view: ScenarioView, document: XmlDocument, scope: Scope): XmlDocument {
  const values = new Map<number, Values>();
  for (const { schema, element, value } of view.parts) {
    const type = specOf(schema).attributes.get('type')?.type;
    const used =
      type?.kind === 'reference' &&
      'type' in value &&
      entriesIn(view.catalog, type.space).get(String(value.type));
    if (used && nameIn(view.catalog, scope, used) !== nameIn(view.catalog, view.scope, used))
      values.set(element.key, { type: used.key });
  }
  const sky = entriesIn(view.catalog, 'environment').get(view.scenario.environment ?? '');
  if (sky && nameIn(view.catalog, scope, sky) !== nameIn(view.catalog, view.scope, sky))
    values.set(document.root.key, { environment: sky.key });
  return setValues(document, values);
}

/** Returns a document in which the entry's mod is in scope, and the name by which to refer to the entry. */
export function bringIntoScope(view: ScenarioView, entry: Entry): { document: XmlDocument; name: string } {
  const { catalog, home, scope } = view;
  if (scope.tiers.flat().includes(entry.mod))
    return { document: view.document, name: nameIn(catalog, scope, entry) };
  const required = requireMod(view.document, entry.mod);
  const wider = scopeOf(catalog, home, requiredMods(required));
  return { document: keepMeanings(view, required, wider), name: nameIn(catalog, wider, entry) };
}

/** The document for saving in another mod, or in none. It then requires the mod that it has left. */
export function rehouse(view: ScenarioView, { catalog, home }: Setting): XmlDocument {
  if (home === view.home) return view.document;
  const required = view.home === undefined ? view.document : requireMod(view.document, view.home);
  return keepMeanings({ ...view, catalog }, required, scopeOf(catalog, home, requiredMods(required)));
}

function wholeDegrees(heading: number): number {
  return ((Math.round(heading) % 360) + 360) % 360;
}

/** Places a ship, station or base for a faction, or a piece of scenery. */
export function place(view: ScenarioView, entry: Entry, pose: Pose, faction: string): Addition {
  const { document, name } = bringIntoScope(view, entry);
  const where = {
    x: Math.round(pose.x),
    y: Math.round(pose.y),
    heading: wholeDegrees(pose.heading) || undefined,
  };
  if (entry.space === 'scenery') return add(document, newElement('prop', { type: name, ...where }));
  return add(
    document,
    newElement('unit', { id: freeId(entry.id, idsOf(view, 'unit')), type: name, faction, ...where }),
  );
}

export function addFaction(view: ScenarioView): Addition {
  const taken = idsOf(view, 'faction');
  const worn = dressFactions(view.scenario.factions, view.catalog).map(({ color }) => color);
  const spare = FACTION_COLORS.findIndex(({ id, color }) => !taken.has(id) && !worn.includes(color));
  if (spare >= 0) return add(view.document, factionElement(spare, taken.size === 0));
  return add(view.document, newElement('faction', { id: freeId('faction', taken) }));
}

/** Sets attributes on elements, by key. */
export function setValues(document: XmlDocument, values: ReadonlyMap<number, Values>): XmlDocument {
  return changeElements(document, (element) => {
    const own = values.get(element.key);
    return own ? withValues(element, own) : element;
  });
}

/** Moves and turns parts. Only what differs is written, in whole metres and degrees. */
export function setPoses(view: ScenarioView, poses: ReadonlyMap<Part, Pose>): XmlDocument {
  const values = new Map<number, Values>();
  for (const [{ element, value }, pose] of poses) {
    const old = value as Partial<Pose>;
    values.set(element.key, {
      ...(pose.x !== old.x && { x: Math.round(pose.x) }),
      ...(pose.y !== old.y && { y: Math.round(pose.y) }),
      ...(old.heading !== undefined &&
        pose.heading !== old.heading && { heading: wholeDegrees(pose.heading) }),
    });
  }
  return setValues(view.document, values);
}

/** Gives the player this faction and takes away any other. */
export function setPlayer(view: ScenarioView, key: number): XmlDocument {
  const factions = partsNamed(view, 'faction').filter(
    ({ element, value }) => value.player || element.key === key,
  );
  return setValues(
    view.document,
    new Map(factions.map(({ element }) => [element.key, { player: element.key === key || undefined }])),
  );
}

/** Changes a part's id, and every link to it. Returns nothing when the id is taken. */
export function rename(view: ScenarioView, part: Part, typed: string): XmlDocument | undefined {
  const id = typed.trim().toLowerCase();
  const old = 'id' in part.value ? part.value.id : undefined;
  const kin = view.parts.filter((other) => other !== part && other.schema === part.schema);
  const holds = (wanted: unknown): boolean => kin.some(({ value }) => 'id' in value && value.id === wanted);
  if (holds(id)) return undefined;
  const values = new Map<number, Values>([[part.element.key, { id }]]);
  // When two share the old id, the links stay with the one that keeps it.
  for (const { element, links } of holds(old) ? [] : view.parts) {
    for (const { target, id: linked, at } of links) {
      if (target !== part.element.name || linked !== old) continue;
      const names = splitList(at.value).map((name) => (name.toLowerCase() === old ? id : name));
      values.set(element.key, { ...values.get(element.key), [at.name]: names.join(' ') });
    }
  }
  return setValues(view.document, values);
}

/**
 * Removes parts. A faction takes its units along, and units forget a target or base that is gone.
 * A condition or an order keeps its link, because without it it would mean something else: the checks list it.
 */
export function remove(view: ScenarioView, keys: ReadonlySet<number>): XmlDocument {
  const gone = new Set(keys);
  const lostIds = (tag: 'faction' | 'unit'): Set<string | undefined> => {
    const parts = partsNamed(view, tag);
    const lost = new Set(parts.filter(({ element }) => gone.has(element.key)).map(({ value }) => value.id));
    for (const { element, value } of parts) if (!gone.has(element.key)) lost.delete(value.id);
    return lost;
  };
  const factions = lostIds('faction');
  for (const { element, value } of partsNamed(view, 'unit'))
    if (factions.has(value.faction)) gone.add(element.key);
  const lost: Partial<Record<LinkTarget, Set<string | undefined>>> = {
    faction: factions,
    unit: lostIds('unit'),
  };

  const values = new Map<number, Values>();
  for (const { element, links } of view.parts) {
    const kept = links.filter(({ target, id }) => !lost[target]?.has(id));
    if (kept.length === links.length) continue;
    if (element.name === 'relation') {
      if (kept.length < 2) gone.add(element.key);
      else values.set(element.key, { between: kept.map(({ id }) => id).join(' ') });
    } else if (['unit', 'mount', 'faction'].includes(element.name)) {
      const cut = links.filter((link) => !kept.includes(link));
      values.set(element.key, Object.fromEntries(cut.map(({ at }) => [at.name, undefined])));
    }
  }
  return changeElements(setValues(view.document, values), (element) =>
    gone.has(element.key) ? null : element,
  );
}
