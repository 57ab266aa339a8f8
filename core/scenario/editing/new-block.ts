/** A new condition, action or order starts with values that suit the scenario, guessed from its declaration. */
import { entriesIn } from '../../content/catalog';
import type { ElementSchema, ValueType } from '../../content/fields/declare';
import { specOf, tagOf, type AttributeSpec } from '../../content/fields/spec';
import { nameIn } from '../../content/scope';
import { clamp, type Point } from '../../math/vector';
import { newElement, type Values } from '../../xml/edit';
import type { XmlElement } from '../../xml/tree';
import { idMaker } from './document';
import { areEnemies } from '../factions';
import { idsOf } from '../link-targets';
import { isLogicTag } from './logic-parts';
import { unit, type Faction, type Unit } from '../elements/objects';
import { subject } from '../elements/subject';
import { partsNamed, type Part, type ScenarioView } from '../view';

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

export function hasSubject(schema: ElementSchema): boolean {
  return Object.keys(subject).every((name) => specOf(schema).attributes.has(name));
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
