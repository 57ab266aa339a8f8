import { capitalised } from '../../capitalised';
import { definitionOf, idOf, type Entry } from '../../content/catalog';
import { XML_FORMAT } from '../../content/definitions/manifest';
import type { LinkTarget } from '../../content/fields/declare';
import { splitList } from '../../content/fields/values';
import { entriesToPlace } from '../../content/fits/designs';
import { modsNeededBy } from '../../content/own-mod';
import { nameIn } from '../../content/scope';
import { clamp, type Circle, type Point } from '../../math/vector';
import { changeElements, newDocument, newElement, type Values } from '../../xml/edit';
import type { XmlDocument, XmlElement } from '../../xml/tree';
import { addAll, idMaker, setValues, wholeDegrees } from './document';
import { dressFactions, FACTION_COLORS } from '../factions';
import { idsOf } from '../link-targets';
import { isInsideAny, LOGIC_TAGS, withVariablesRenamed } from './logic-parts';
import type { Unit } from '../elements/objects';
import { bringIntoScope, widen } from './requirements';
import { TABLE_METRES } from '../elements/table';
import { partsNamed, type Link, type Part, type ScenarioView } from '../view';

/** Edits are plain functions from a scenario to its next document. Each is one step to undo. */

export interface Pose extends Point {
  heading: number;
}

/** A new document, and the key of the element that was added to it. */
export interface Addition {
  document: XmlDocument;
  key: number;
}

function stockName(id: string): string {
  return `${capitalised(id)} fleet`;
}

function factionElement(index: number, player: boolean): XmlElement {
  const { id, color } = FACTION_COLORS[index];
  return newElement('faction', { id, name: stockName(id), color, player: player || undefined });
}

export function newScenario(): XmlDocument {
  const values = { name: 'Untitled battle', format: XML_FORMAT, seed: 1 };
  return newDocument('', newElement('scenario', values, [factionElement(0, true), factionElement(1, false)]));
}

function add(document: XmlDocument, element: XmlElement): Addition {
  return { document: addAll(document, [element]), key: element.key };
}

/** The attributes that take something from one pose to another. Only what differs is written, in whole metres and degrees. */
export function poseValues(old: Partial<Pose>, pose: Pose): Values {
  const metres = (value: number): number => Math.round(clamp(value, -TABLE_METRES, TABLE_METRES));
  return {
    ...(pose.x !== old.x && { x: metres(pose.x) }),
    ...(pose.y !== old.y && { y: metres(pose.y) }),
    ...(old.heading !== undefined && pose.heading !== old.heading && { heading: wholeDegrees(pose.heading) }),
  };
}

/** Places ships, stations, bases and fits for a faction, or pieces of scenery. Units may be put in a group. */
export function placeAll(
  view: ScenarioView,
  placings: readonly { entry: Entry; pose: Pose }[],
  faction: string,
  group?: string,
): { document: XmlDocument; keys: number[] } {
  const { catalog } = view;
  const entries = [...new Set(placings.map(({ entry }) => entry))];
  const { document, scope } = widen(
    view,
    entries.flatMap((entry) => modsNeededBy(catalog, entry)),
  );
  const makeId = idMaker(idsOf(view, 'unit'));
  const elements = placings.map(({ entry, pose }) => {
    const named = entriesToPlace(catalog, entry);
    const [type, fit] = [nameIn(catalog, scope, named.type), named.fit && nameIn(catalog, scope, named.fit)];
    const where = poseValues({ heading: 0 }, { ...pose, heading: wholeDegrees(pose.heading) });
    if (entry.space === 'scenery') return newElement('prop', { type, ...where });
    return newElement('unit', { id: makeId(named.type.id), type, fit, faction, ...where, group });
  });
  return { document: addAll(document, elements), keys: elements.map(({ key }) => key) };
}

export function place(view: ScenarioView, entry: Entry, pose: Pose, faction: string): Addition {
  const { document, keys } = placeAll(view, [{ entry, pose }], faction);
  return { document, key: keys[0] };
}

/** Gives a unit an id if it has none, so that something can name it. */
export function nameUnit(
  view: ScenarioView,
  { value, element }: Part<Unit>,
): { document: XmlDocument; id: string } {
  const id = value.id ?? idMaker(idsOf(view, 'unit'))(idOf(value.type) || 'unit');
  return { document: setValues(view.document, new Map(value.id ? [] : [[element.key, { id }]])), id };
}

function circleValues({ x, y, radius }: Circle): Values {
  return { ...poseValues({}, { x, y, heading: 0 }), radius: Math.round(clamp(radius, 1, TABLE_METRES)) };
}

export function addRegion(view: ScenarioView, circle: Circle): Addition & { id: string } {
  const id = idMaker(idsOf(view, 'region'))('region');
  return { ...add(view.document, newElement('region', { id, ...circleValues(circle) })), id };
}

/** Adds a deployment zone for the player's faction, or else for the first. A scenario that has none gets one. */
export function addDeployZone(view: ScenarioView, circle: Circle): Addition {
  const { factions } = view.scenario;
  const owner = factions.find(({ player }) => player) ?? factions.at(0);
  const zone = newElement('deploy', { faction: owner?.id ?? FACTION_COLORS[0].id, ...circleValues(circle) });
  return add(owner ? view.document : addFaction(view).document, zone);
}

export function addFaction(view: ScenarioView): Addition {
  const taken = idsOf(view, 'faction');
  const worn = dressFactions(view.scenario.factions, view.catalog).map(({ color }) => color);
  const spare = FACTION_COLORS.findIndex(({ id, color }) => !taken.has(id) && !worn.includes(color));
  if (spare >= 0) return add(view.document, factionElement(spare, taken.size === 0));
  return add(view.document, newElement('faction', { id: idMaker(taken)('faction') }));
}

/**
 * Gives a faction a mod's type. The name and the colour that it was added with would hide the type's, and
 * go. The colour stays if another faction wears the type's.
 */
export function setFactionType(view: ScenarioView, key: number, entry: Entry): XmlDocument {
  const { document, name } = bringIntoScope(view, entry);
  const own = partsNamed(view, 'faction').find(({ element }) => element.key === key)?.value;
  const wanted = definitionOf(view.catalog, 'faction', entry.key)?.color;
  const isWorn = dressFactions(view.scenario.factions, view.catalog).some(
    ({ id, color }) => id !== own?.id && color === wanted,
  );
  const hasStockColor = FACTION_COLORS.some(({ color }) => color === own?.color);
  const values: Values = {
    type: name,
    ...(FACTION_COLORS.some(({ id }) => stockName(id) === own?.name) && { name: undefined }),
    ...(hasStockColor && wanted && !isWorn && { color: undefined }),
  };
  return setValues(document, new Map([[key, values]]));
}

/** Moves and turns parts. */
export function setPoses(view: ScenarioView, poses: ReadonlyMap<Part, Pose>): XmlDocument {
  const values = [...poses].map(([{ element, value }, pose]): [number, Values] => [
    element.key,
    poseValues(value as Partial<Pose>, pose),
  ]);
  return setValues(view.document, new Map(values));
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

/** Gives some groups one name, on their units and wherever they are named. */
export function renameGroups(view: ScenarioView, groups: ReadonlySet<string>, id: string): XmlDocument {
  const values = new Map<number, Values>();
  for (const { element, value } of partsNamed(view, 'unit'))
    if (groups.has(value.group ?? '')) values.set(element.key, { group: id });
  for (const { element, links } of view.parts)
    for (const { target, id: linked, at } of links)
      if (target === 'group' && groups.has(linked)) values.set(element.key, { [at.name]: id });
  return setValues(view.document, values);
}

/** Puts units in a group, or in none. A group that they all leave together is renamed, so its uses follow. */
export function setGroup(
  view: ScenarioView,
  keys: ReadonlySet<number>,
  group: string | undefined,
): XmlDocument {
  const emptied = new Set(idsOf(view, 'group'));
  const values = new Map<number, Values>();
  for (const { element, value } of partsNamed(view, 'unit')) {
    if (keys.has(element.key)) values.set(element.key, { group });
    else emptied.delete(value.group ?? '');
  }
  return setValues(group === undefined ? view.document : renameGroups(view, emptied, group), values);
}

/** Gives a variable another name wherever it is set, tested or shown. Returns nothing when that name is in use. */
export function renameVariable(view: ScenarioView, old: string, id: string): XmlDocument | undefined {
  if (id !== old && idsOf(view, 'variable').has(id)) return undefined;
  const names = new Map([[old, id]]);
  return setValues(
    view.document,
    new Map(view.parts.map((part) => [part.element.key, withVariablesRenamed(part, names)])),
  );
}

const LOGIC_TARGETS = [...LOGIC_TAGS, 'spawn'] as const;

/**
 * Removes parts. A faction takes its units and zones along, and units forget a target or base that is gone.
 * A trigger, objective, mission or spawn takes along the actions that do nothing but act on it.
 * A condition or an order keeps its link, because without it it would mean something else: the checks list it.
 */
export function remove(view: ScenarioView, keys: ReadonlySet<number>): XmlDocument {
  const gone = new Set(keys);
  const lostIds = (tag: 'faction' | 'unit' | (typeof LOGIC_TARGETS)[number]): Set<string | undefined> => {
    const parts = partsNamed(view, tag);
    const lost = new Set(parts.filter((part) => isInsideAny(part, gone)).map(({ value }) => value.id));
    for (const part of parts) if (!isInsideAny(part, gone)) lost.delete(part.value.id);
    return lost;
  };
  const factions = lostIds('faction');
  for (const { element, value } of [...partsNamed(view, 'unit'), ...partsNamed(view, 'deploy')])
    if (factions.has(value.faction)) gone.add(element.key);
  const lost: Partial<Record<LinkTarget, Set<string | undefined>>> = {
    faction: factions,
    unit: lostIds('unit'),
  };

  const lostLogic = new Map<string, Set<string | undefined>>(LOGIC_TARGETS.map((tag) => [tag, lostIds(tag)]));
  const isLostLogic = ({ target, id }: Link): boolean => lostLogic.get(target)?.has(id) ?? false;
  const values = new Map<number, Values>();
  for (const { element, links, parent } of view.parts) {
    if (parent?.element.name === 'do' && links.length > 0 && links.every(isLostLogic)) gone.add(element.key);
    const kept = links.filter(({ target, id }) => !lost[target]?.has(id));
    if (kept.length === links.length) continue;
    if (element.name === 'relation') {
      if (kept.length < 2) gone.add(element.key);
      else values.set(element.key, { between: kept.map(({ id }) => id).join(' ') });
    } else if (element.name === 'pickup' && parent?.element.name === 'unit') {
      gone.add(element.key);
    } else if (['unit', 'mount', 'faction'].includes(element.name)) {
      const cut = links.filter((link) => !kept.includes(link));
      values.set(element.key, Object.fromEntries(cut.map(({ at }) => [at.name, undefined])));
    }
  }
  return changeElements(setValues(view.document, values), (element) =>
    gone.has(element.key) ? null : element,
  );
}
