import type { ElementSchema } from '../../content/fields/declare';
import { specOf } from '../../content/fields/spec';
import type { Point } from '../../math/vector';
import { newElement, withValues, type Values } from '../../xml/edit';
import type { XmlDocument } from '../../xml/tree';
import { addAll } from './document';
import { remove, type Addition } from './edits';
import { accepts, childrenOf, rootPart, type LogicTag } from './logic-parts';
import { insertInto, moveInto, takeOut } from './nesting';
import { hasSubject, newBlock } from './new-block';
import { scenario } from '../elements/scenario';
import { subject } from '../elements/subject';
import type { Part, ScenarioView } from '../view';

/**
 * A block is a condition, an action, an order or anything else inside a trigger or an objective. All that
 * is known about one here comes from its declaration.
 */

/**
 * What to write for one field. A unit must match the whole of a subject, so naming another unit, group or spawn
 * drops the rest of it. A faction narrows a group or a spawn.
 */
export function withSubjectRenewed(schema: ElementSchema, name: string, text: string | undefined): Values {
  const isSubject = text !== undefined && name in subject && hasSubject(schema);
  const dropped = !isSubject ? [] : name === 'faction' ? ['unit'] : Object.keys(subject);
  return { ...Object.fromEntries(dropped.map((each) => [each, undefined])), [name]: text };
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

/** The outermost parts inside a part that pass a test. */
function outermost(view: ScenarioView, part: Part, test: (part: Part) => boolean): Part[] {
  return childrenOf(view, part).flatMap((child) => (test(child) ? child : outermost(view, child, test)));
}

/**
 * Makes a block one of another kind, which keeps the fields that both kinds have and all that it can hold. So a
 * spawn becomes the first wave, and waves become one spawn with all their units.
 */
export function changeBlock(view: ScenarioView, part: Part, schema: ElementSchema, near: Point): XmlDocument {
  const held = outermost(view, part, (child) => accepts(schema, child.schema));
  const inside = held.length === 0 && accepts(schema, part.schema) ? [part] : held;
  const isWrapped = inside[0] === part;
  const model =
    outermost(view, part, (child) => child.schema === schema && !held.includes(child)).at(0) ?? part;
  const { attributes } = specOf(schema);
  const old = specOf(model.schema).attributes;
  const kept = model.element.attributes.filter(
    ({ name }) =>
      attributes.has(name) &&
      JSON.stringify(attributes.get(name)?.type) === JSON.stringify(old.get(name)?.type),
  );
  const fresh = newBlock(view, schema, near);

  const values: Values = {
    ...(hasSubject(schema) && hasSubject(model.schema) && { faction: undefined }),
    ...Object.fromEntries(kept.map(({ name, value }) => [name, value])),
  };
  const { key } = part.element;
  const block = withValues(inside.length > 0 ? { ...fresh, children: [] } : fresh, values);
  const added = insertInto(view.document, parentKeyOf(view, part), [block], key);
  return takeOut(
    moveInto(added, new Set(inside.map(({ element }) => element.key)), block.key),
    new Set(isWrapped ? [] : [key]),
  );
}

/** Removes a block. An objective's failure condition goes with the last condition in it. */
export function removeBlock(view: ScenarioView, { element, parent }: Part): XmlDocument {
  const isLast = parent?.element.name === 'fail-when' && parent.element.children.length === 1;
  return remove(view, new Set([isLast ? parent.element.key : element.key]));
}
