import { entriesIn } from '../content/catalog';
import type { ElementSchema, ValueType } from '../content/fields/declare';
import { specOf, tagOf, type AttributeSpec } from '../content/fields/spec';
import { nameIn } from '../content/scope';
import { clamp, type Point } from '../math/vector';
import { newElement, withValues, type Values } from '../xml/edit';
import type { XmlDocument, XmlElement } from '../xml/tree';
import { addAll, idMaker } from './document';
import { remove, type Addition } from './edits';
import { areEnemies } from './factions';
import { idsOf } from './link-targets';
import { accepts, childrenOf, isLogicTag, rootPart, type LogicTag } from './logic-parts';
import { insertInto, moveInto, takeOut } from './nesting';
import { unit, type Faction, type Unit } from './objects';
import { scenario } from './scenario';
import { subject } from './subject';
import { partsNamed, type Part, type ScenarioView } from './view';

/**
 * A block is a condition, an action, an order or anything else inside a trigger or an objective. All that
 * is known about one here comes from its declaration.
 */

/** The usual amount for each unit of measure. */
const AMOUNTS: Partial<Record<string, number>> = { s: 30, m: 1000, '%': 50 };

/** What the unit that a block names should have, to deal with the player. */
const STOCKS: Partial<Record<string, 'markets' | 'cargo'>> = {
  trade: 'markets',
  dock: 'markets',
  pickup: 'cargo',
};

/** The player's faction, or else the first, and an enemy of it. */
export function rivalsOf({ scenario }: ScenarioView): { own?: Faction; enemy?: Faction } {
  const own = scenario.factions.find(({ player }) => player) ?? scenario.factions.at(0);
  return { own, enemy: own && scenario.factions.find((other) => areEnemies(own, other, scenario)) };
}

function hasSubject(schema: ElementSchema): boolean {
  return Object.keys(subject).every((name) => specOf(schema).attributes.has(name));
}

/**
 * What to write for one field. A unit must match the whole of a subject, so naming another unit, group or spawn
 * drops the rest of it. A faction narrows a group or a spawn.
 */
export function withSubjectRenewed(schema: ElementSchema, name: string, text: string | undefined): Values {
  const isSubject = text !== undefined && name in subject && hasSubject(schema);
  const dropped = !isSubject ? [] : name === 'faction' ? ['unit'] : Object.keys(subject);
  return { ...Object.fromEntries(dropped.map((each) => [each, undefined])), [name]: text };
}

function guessLink(
  view: ScenarioView,
  { target, list }: Extract<ValueType, { kind: 'link' }>,
  tag: string,
): string | undefined {
  if (target === 'section' || target === 'mount') return undefined;
  const { own, enemy } = rivalsOf(view);
  const ids = [...idsOf(view, target)];
  if (list) return ids.slice(0, 2).join(' ') || undefined;
  if (target === 'faction') return own?.id;
  const side = tag === 'guard' ? own : enemy;
  const stocked = STOCKS[tag];
  const suits = ({ value }: Part<Unit>): boolean =>
    (stocked ? value[stocked].length > 0 && value.faction !== own?.id : value.faction === side?.id) &&
    value.id !== undefined;
  return (target === 'unit' ? partsNamed(view, 'unit').find(suits)?.value.id : undefined) ?? ids.at(-1);
}

function guessValue(view: ScenarioView, { name, type }: AttributeSpec, tag: string): Values[string] {
  switch (type.kind) {
    case 'number':
      return clamp(
        AMOUNTS[type.unit] ?? (type.max <= 1 ? 0.5 : name === 'value' || type.whole ? 1 : 100),
        type.min,
        type.max,
      );
    case 'choice':
      return type.options[0];
    case 'boolean':
      return true;
    case 'link':
      return guessLink(view, type, tag);
    case 'id':
      return (name === 'variable' ? [...idsOf(view, 'variable')].at(-1) : undefined) ?? `${name}-1`;
    case 'reference': {
      const entries = [...entriesIn(view.catalog, type.space).values()];
      const entry = entries.find(({ mod, value }) => value && view.scope.tiers.flat().includes(mod));
      return entry && nameIn(view.catalog, view.scope, entry);
    }
    default:
      return 'Contact.';
  }
}

/** Nearby points that differ from each other, so that a new route goes somewhere. */
function pointNear({ x, y }: Point, number: number): Values {
  return { x: Math.round(x + 600 * (number % 2)), y: Math.round(y + 600 * Math.floor(number / 2)) };
}

/** A new block with what it needs to be read. Places lie `near` a point. `number` counts its elder siblings. */
export function newBlock(view: ScenarioView, schema: ElementSchema, near: Point, number = 0): XmlElement {
  const { name: tag, attributes, required, slots } = specOf(schema);
  const values: Record<string, Values[string]> = {};
  if (tag === 'spawn' || isLogicTag(tag))
    values.id = idMaker(idsOf(view, tag))(tag === 'spawn' ? 'fleet' : tag);
  const { own, enemy } = rivalsOf(view);
  // Without a subject most kinds would mean the watch list, which is empty until something is spawned.
  if (hasSubject(schema)) values.faction = (attributes.has('region') ? own : enemy)?.id;
  for (const spec of required) values[spec.name] ??= guessValue(view, spec, tag);
  // A wait of no time, or music that is none, is seldom what was wanted.
  const [lead] = attributes.values();
  const leadMatters =
    attributes.size > 0 &&
    (lead.type.kind === 'reference' || (lead.type.kind === 'number' && lead.type.unit === 's'));
  if (leadMatters) values[lead.name] = guessValue(view, lead, tag);
  if (tag === 'trade') values.sell = guessValue(view, attributes.get('sell') as AttributeSpec, tag);
  if (attributes.has('x')) Object.assign(values, pointNear(near, number));
  const children = slots.flatMap(({ count, schemas: [first, ...others] }) => {
    if (count === 'one') return ['when', 'do'].includes(tagOf(first)) ? newElement(tagOf(first)) : [];
    if (count === 'any' || first === unit) return [];
    if (others.length === 0) return [0, 1].map((place) => newBlock(view, first, near, place));
    return tagOf(first) === 'spawn' && tag !== 'do' ? newBlock(view, first, near) : [];
  });
  return newElement(tag, values, children);
}

/** Adds a trigger, an objective or a mission, at the end of a mission or of the scenario. */
export function addLogic(view: ScenarioView, tag: LogicTag, mission?: Part): Addition {
  const element = newBlock(view, specOf(scenario).children.get(tag)?.schema as ElementSchema, { x: 0, y: 0 });
  const document =
    mission && tag !== 'mission'
      ? insertInto(view.document, mission.element.key, [element])
      : addAll(view.document, [element]);
  return { document, key: element.key };
}

function parentKeyOf(view: ScenarioView, { parent }: Part): number {
  return (parent?.element ?? view.document.root).key;
}

/** Changes a part's place with the sibling before it, at -1, or after it, at 1. Nothing when it has none there. */
export function shiftBlock(view: ScenarioView, part: Part, way: -1 | 1): XmlDocument | undefined {
  const parent = part.parent ?? rootPart(view);
  const { children } = specOf(parent.schema);
  const slot = children.get(part.element.name)?.slot;
  const kin = parent.element.children.filter(({ name }) => children.get(name)?.slot === slot);
  const index = kin.indexOf(part.element);
  if (!(index + way in kin)) return undefined;
  const [earlier, later] = way < 0 ? [kin[index - 1], part.element] : [part.element, kin[index + 1]];
  return moveInto(view.document, new Set([later.key]), parent.element.key, earlier.key);
}

/** Puts a condition inside a new `all`, `any` or `not`. */
export function wrapBlock(view: ScenarioView, part: Part, tag: string): XmlDocument {
  const { key } = part.element;
  const group = newElement(tag);
  return moveInto(
    insertInto(view.document, parentKeyOf(view, part), [group], key),
    new Set([key]),
    group.key,
  );
}

/** Puts the children of a group in its place. */
export function unwrapBlock(view: ScenarioView, part: Part): XmlDocument {
  const { key, children } = part.element;
  const moved = moveInto(
    view.document,
    new Set(children.map((child) => child.key)),
    parentKeyOf(view, part),
    key,
  );
  return takeOut(moved, new Set([key]));
}

/** Makes a block one of another kind, which keeps the fields and the children that both kinds have. */
export function changeBlock(view: ScenarioView, part: Part, schema: ElementSchema, near: Point): XmlDocument {
  const { attributes } = specOf(schema);
  const old = specOf(part.schema).attributes;
  const kept = part.element.attributes.filter(
    ({ name }) =>
      attributes.has(name) &&
      JSON.stringify(attributes.get(name)?.type) === JSON.stringify(old.get(name)?.type),
  );
  const fresh = newBlock(view, schema, near);

  const values: Values = {
    ...(hasSubject(schema) && hasSubject(part.schema) && { faction: undefined }),
    ...Object.fromEntries(kept.map(({ name, value }) => [name, value])),
  };
  const { key } = part.element;
  const inside = childrenOf(view, part).filter((child) => accepts(schema, child.schema));
  const block = withValues(inside.length > 0 ? { ...fresh, children: [] } : fresh, values);
  const added = insertInto(view.document, parentKeyOf(view, part), [block], key);
  return takeOut(
    moveInto(added, new Set(inside.map(({ element }) => element.key)), block.key),
    new Set([key]),
  );
}

/** Removes a block. An objective's failure condition goes with the last condition in it. */
export function removeBlock(view: ScenarioView, { element, parent }: Part): XmlDocument {
  const isLast = parent?.element.name === 'fail-when' && parent.element.children.length === 1;
  return remove(view, new Set([isLast ? parent.element.key : element.key]));
}
