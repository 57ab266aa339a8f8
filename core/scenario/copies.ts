import type { LinkTarget } from '../content/fields/declare';
import { nameIn } from '../content/scope';
import { detached, withValues, type Values } from '../xml/edit';
import type { XmlDocument, XmlElement } from '../xml/tree';
import { addAll, idMaker } from './document';
import { poseValues, type Pose } from './edits';
import { idsOf } from './link-targets';
import { referencesIn, widen } from './requirements';
import { partsNamed, requiredMods, type Link, type Part, type ScenarioView } from './view';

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
  relink?: (link: Link) => string | undefined;
}

const NAMED = ['unit', 'region', 'spawn', 'trigger', 'objective'] as const;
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
export function factionsOf(view: ScenarioView, parts: Iterable<Part>): Part[] {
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
  return new Map([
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

/** The mods that some parts need. When a type is unknown, any that its scenario asks for may be the one. */
function modsOf(from: ScenarioView, parts: readonly Part[]): string[] {
  const isUnknown = ({ value }: Part): boolean => 'type' in value && value.type === '';
  const used = parts.flatMap((part) => referencesIn(from, part).map(([, entry]) => entry.mod));
  return [...new Set([...used, ...(parts.some(isUnknown) ? requiredMods(from.document) : [])])];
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
  const renamed = (target: LinkTarget | (typeof NAMED)[number], id: string | undefined): string | undefined =>
    names.get(target)?.get(id ?? '');

  const valuesFor = (part: Part): Values | null => {
    const { value, links } = part;
    const values: Record<string, Values[string]> = {};
    for (const [name, entry] of referencesIn(from, part)) values[name] = nameIn(into.catalog, scope, entry);
    const id = names.get(value.tag)?.get(textIn(part, 'id') ?? '');
    if (id) values.id = id;
    if (value.tag === 'unit') values.group = renamed('group', textIn(part, 'group'));
    if (value.tag === 'faction' && hasPlayer) values.player = undefined;
    for (const link of links) {
      const isOutward = link.target === 'unit' || link.target === 'faction';
      const kept = value.tag === 'faction' ? undefined : relink && isOutward ? relink(link) : link.id;
      values[link.at.name] = renamed(link.target, link.id) ?? kept;
      if (values[link.at.name] === undefined && part.parent?.value.tag === 'orders') return null;
    }
    return move && 'x' in value
      ? {
          ...values,
          ...poseValues(
            value as Partial<Pose>,
            move({ heading: 0, ...(value as unknown as Omit<Pose, 'heading'>) }),
          ),
        }
      : values;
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
  const tops = copies(topsOf(copied));
  return { document: addAll(document, [...copies(factions), ...tops]), keys: tops.map(({ key }) => key) };
}

export function shiftBy(x: number, y: number): (pose: Pose) => Pose {
  return (pose) => ({ ...pose, x: pose.x + x, y: pose.y + y });
}
