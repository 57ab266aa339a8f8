import type { LinkTarget } from '../../content/fields/declare';
import type { Fields } from '../../content/fields/read';
import { specOf } from '../../content/fields/spec';
import { modsNeededBy } from '../../content/own-mod';
import { nameIn } from '../../content/scope';
import { changeElements, detached, withValues, type Values } from '../../xml/edit';
import type { XmlDocument, XmlElement } from '../../xml/tree';
import { addAll, idMaker } from './document';
import { poseValues, type Pose } from './edits';
import { idsOf } from '../link-targets';
import { isLogic, LOGIC_TAGS, variableSetBy, withVariablesRenamed } from './logic-parts';
import { withChildren } from './nesting';
import { referencesIn, widen } from './requirements';
import { ownerOf, partsNamed, requiredMods, type Link, type Part, type ScenarioView } from '../view';

/** Pasting, duplicating, stamping and mirroring all come down to `graft`. */

/** A new document, and the keys of what was added to it. */
export interface Additions {
  document: XmlDocument;
  keys: number[];
}

export interface Grafting {
  /** Where a copy goes. It applies to the points in orders too. */
  move?: (pose: Pose) => Pose;
  /** What a link out of the copied parts becomes. Nothing drops it, or the order that needs it. */
  relink?: (link: Link, from: Part) => string | undefined;
}

const NAMED = ['unit', 'region', 'spawn', ...LOGIC_TAGS] as const;
/** These belong to the whole scenario, and come along only as far as they are needed. */
export const SHARED = ['requires', 'faction', 'relation'];

/** The chosen parts and all inside them, in file order. One whose `parent` is not among them is a top. */
export function partsBelow(view: ScenarioView, keys: ReadonlySet<number>): Set<Part> {
  const parts = new Set<Part>();
  for (const part of view.parts) {
    const isChosen = keys.has(part.element.key) && !SHARED.includes(part.element.name);
    if (isChosen || (part.parent && parts.has(part.parent))) parts.add(part);
  }
  return parts;
}

export function topsOf(parts: ReadonlySet<Part>): Part[] {
  return [...parts].filter(({ parent }) => !parent || !parts.has(parent));
}

/** The factions that some parts name. */
function factionsOf(view: ScenarioView, parts: Iterable<Part>): Part[] {
  const named = new Set(
    [...parts].flatMap(({ links }) => links.filter(({ target }) => target === 'faction').map(({ id }) => id)),
  );
  return partsNamed(view, 'faction').filter(({ value }) => named.has(value.id));
}

function textIn({ value }: Part, key: 'id' | 'group'): string | undefined {
  return (value as { id?: string; group?: string })[key] || undefined;
}

/** For each kind of name, what the copies' ids and groups become. Those that are free stay as they are. */
function newNames(into: ScenarioView, parts: readonly Part[]): Map<string, Map<string, string>> {
  const rename = (taken: ReadonlySet<string>, own: (string | undefined)[]): Map<string, string> => {
    const ids = new Set(own.filter((id) => id !== undefined));
    const make = idMaker(new Set([...taken, ...ids]));
    return new Map([...ids].map((id) => [id, taken.has(id) ? make(id.replace(/-\d+$/, '')) : id]));
  };
  const own = (tag: string): Part[] => parts.filter(({ value }) => value.tag === tag);
  // Copies that both set and test a variable count for themselves. Otherwise they go on sharing it.
  const tested = new Set(
    parts.flatMap(({ links }) => links.flatMap(({ target, id }) => (target === 'variable' ? id : []))),
  );
  const counters = parts.map(variableSetBy).filter((id) => tested.has(id ?? ''));
  return new Map([
    ['variable', rename(idsOf(into, 'variable'), counters)],
    ...NAMED.map((tag): [string, Map<string, string>] => {
      const taken = new Set(partsNamed(into, tag).flatMap((part) => textIn(part, 'id') ?? []));
      return [
        tag,
        rename(
          taken,
          own(tag).map((part) => textIn(part, 'id')),
        ),
      ];
    }),
    [
      'group',
      rename(
        idsOf(into, 'group'),
        own('unit').map((part) => textIn(part, 'group')),
      ),
    ],
  ]);
}

/** The mods that some parts need. When a type or an item is unknown, any that its scenario asks for may be the one. */
function modsOf(from: ScenarioView, parts: readonly Part[]): string[] {
  const isUnknown = ({ schema, value }: Part): boolean =>
    specOf(schema).references.some(({ key }) => (value as unknown as Fields)[key] === '');
  const used = parts.flatMap((part) => referencesIn(from, part).map(([, entry]) => entry));
  return [
    ...new Set([
      ...[...new Set(used)].flatMap((entry) => modsNeededBy(from.catalog, entry)),
      ...(parts.some(isUnknown) ? requiredMods(from.document) : []),
    ]),
  ];
}

/** The attributes that move a part, if it has a place on the table. */
export function movedValues({ value }: Part, move: (pose: Pose) => Pose): Values {
  if (!('x' in value)) return {};
  return poseValues(
    value as Partial<Pose>,
    move({ heading: 0, ...(value as unknown as Omit<Pose, 'heading'>) }),
  );
}

/**
 * For copies that go into any battle: a unit forgets the units that were not copied, whose ids mean nothing there.
 * A condition or an action keeps its link, as it does when its unit is deleted.
 */
export function withoutOutsiders({ target, id }: Link, from: Part): string | undefined {
  return target === 'unit' && ownerOf(from).value.tag === 'unit' ? undefined : id;
}

/**
 * Adds copies of some parts of one scenario to another, or to the same. Copies get free ids. Links
 * among them follow the copies, and links out of them stay. Missing factions and requirements are added.
 */
export function graft(
  into: ScenarioView,
  from: ScenarioView,
  keys: ReadonlySet<number>,
  { move, relink }: Grafting = {},
): Additions {
  const copied = partsBelow(from, keys);
  const known = idsOf(into, 'faction');
  const factions = factionsOf(from, copied).filter((part) => !known.has(textIn(part, 'id') ?? ''));
  const parts = [...factions, ...copied];
  const { document, scope } = widen(into, modsOf(from, parts));
  const names = newNames(into, parts);
  const hasPlayer = into.scenario.factions.some(({ player }) => player);
  const renamed = (target: LinkTarget, id: string | undefined): string | undefined =>
    names.get(target)?.get(id ?? '');

  const valuesFor = (part: Part): Values | null => {
    const { value, links } = part;
    const values = { ...withVariablesRenamed(part, names.get('variable') ?? new Map()) };
    for (const [name, entry] of referencesIn(from, part)) values[name] = nameIn(into.catalog, scope, entry);
    const id = names.get(value.tag)?.get(textIn(part, 'id') ?? '');
    if (id) values.id = id;
    if (value.tag === 'unit') values.group = renamed('group', textIn(part, 'group'));

    if (value.tag === 'faction' && hasPlayer) values.player = undefined;
    const linked = new Map<string, string[]>();
    for (const link of links) {
      const isOutward = link.target === 'unit' || link.target === 'faction';
      const kept = value.tag === 'faction' ? undefined : relink && isOutward ? relink(link, part) : link.id;
      const ids = (linked.get(link.at.name) ?? []).concat(renamed(link.target, link.id) ?? kept ?? []);
      linked.set(link.at.name, ids);
      values[link.at.name] = ids.join(' ') || undefined;
      if (values[link.at.name] === undefined && part.parent?.value.tag === 'orders') return null;
    }
    return move ? { ...values, ...movedValues(part, move) } : values;
  };

  const changes = new Map(parts.map((part) => [part.element, valuesFor(part)]));
  const copy = (element: XmlElement): XmlElement[] => {
    const values = changes.get(element);
    const children = element.children.flatMap(copy);
    if (values === null || (element.name === 'orders' && children.length === 0)) return [];
    return [{ ...withValues(element, values ?? {}), children }];
  };
  const copies = (some: readonly Part[]): XmlElement[] =>
    some.flatMap(({ element }) => copy(element)).map(detached);
  const tops = topsOf(copied).flatMap((part) => copies([part]).map((element) => ({ part, element })));
  // Within one scenario a copy stays in its spawn or mission, and a trigger's copy runs right after it.
  const staysBeside = ({ part }: (typeof tops)[number]): boolean =>
    into === from && (part.parent !== undefined || isLogic(part));
  const loose = tops.filter((top) => !staysBeside(top)).map(({ element }) => element);
  return {
    document: addBeside(addAll(document, [...copies(factions), ...loose]), tops.filter(staysBeside)),
    keys: tops.map(({ element }) => element.key),
  };
}

/** Puts copies after the last of the originals that share their parent. */
function addBeside(
  document: XmlDocument,
  copies: readonly { part: Part; element: XmlElement }[],
): XmlDocument {
  const byParent = new Map<number, { last: number; elements: XmlElement[] }>();
  for (const { part, element } of copies) {
    const key = (part.parent?.element ?? document.root).key;
    const elements = byParent.get(key)?.elements ?? [];
    elements.push(element);
    byParent.set(key, { last: part.element.key, elements });
  }
  return byParent.size === 0
    ? document
    : changeElements(document, (parent) => {
        const own = byParent.get(parent.key);
        const next = own && parent.children.at(parent.children.findIndex(({ key }) => key === own.last) + 1);
        return own ? withChildren(parent, own.elements, next?.key) : parent;
      });
}

export function shiftBy(x: number, y: number): (pose: Pose) => Pose {
  return (pose) => ({ ...pose, x: pose.x + x, y: pose.y + y });
}
