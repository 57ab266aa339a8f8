import type { ElementSchema } from '../../core/content/fields/declare';
import { specOf } from '../../core/content/fields/spec';
import { radians } from '../../core/math/trig';
import { distance } from '../../core/math/vector';
import { areAllies } from '../../core/scenario/factions';
import type { Unit } from '../../core/scenario/objects';
import { orders } from '../../core/scenario/orders';
import type { Part, ScenarioView } from '../../core/scenario/view';
import { changeElements, newElement, type Values } from '../../core/xml/edit';
import { attributeOf, childrenNamed, type XmlDocument, type XmlElement } from '../../core/xml/tree';
import { appendChild, removeChild } from './child-edits';
import type { Scene } from './scene';

export const ORDER_KINDS = specOf(orders).children;

/** How far ahead of its unit a new point lies, and how far around it each further one. */
const STRIDE = 600;
const DEGREES_A_POINT = 60;

export function partsIn(view: ScenarioView, parent: Part): Part[] {
  return view.parts.filter((part) => part.parent === parent);
}

export function ordersOf(view: ScenarioView, unit: Part): Part[] {
  return view.parts.filter(({ parent }) => parent?.parent === unit && parent.schema === orders);
}

function pointFor({ x, y, heading }: Unit, number: number): Values {
  const angle = radians(heading + number * DEGREES_A_POINT);
  return { x: Math.round(x + Math.cos(angle) * STRIDE), y: Math.round(y + Math.sin(angle) * STRIDE) };
}

/** The nearest unit that suits an order: a friend to guard, an enemy to attack, or an enemy base to capture. */
function targetFor({ bodies, factions }: Scene, unit: Unit, kind: string): string | undefined {
  const own = factions.find(({ id }) => id === unit.faction);
  const friends = new Set(factions.filter((faction) => own && areAllies(own, faction)).map(({ id }) => id));
  const suited = bodies.flatMap(({ part: { value }, type }) =>
    value.tag === 'unit' &&
    value.id &&
    value !== unit &&
    friends.has(value.faction) === (kind === 'guard') &&
    (kind !== 'capture' || type?.tag === 'base')
      ? value
      : [],
  );
  return suited.sort((a, b) => distance(a, unit) - distance(b, unit)).at(0)?.id;
}

function newOrder(scene: Scene, unit: Unit, kind: string, old?: XmlElement): XmlElement {
  const { attributes } = specOf(ORDER_KINDS.get(kind)?.schema as ElementSchema);
  const place = pointFor(unit, old ? 0 : unit.orders.flatMap(({ queue }) => queue).length);
  const target = targetFor(scene, unit, kind) ?? (old && attributeOf(old, 'target')?.value);
  const guesses: Values = { ...place, target };
  return newElement(kind, Object.fromEntries([...attributes.keys()].map((name) => [name, guesses[name]])));
}

/** A route needs two points to go between. */
function withRoute(document: XmlDocument, unit: Unit, order: XmlElement): XmlDocument {
  return (order.name === 'patrol' ? [0, 1] : []).reduce(
    (routed, number) => appendChild(routed, order.key, newElement('point', pointFor(unit, number))),
    document,
  );
}

export function addOrder(scene: Scene, { element, value }: Part<Unit>, kind: string): XmlDocument {
  const { document } = scene.view;
  const existing = childrenNamed(element, 'orders').at(-1);
  const queue = existing ?? newElement('orders');
  const order = newOrder(scene, value, kind);
  const withQueue = existing ? document : appendChild(document, element.key, queue);
  return withRoute(appendChild(withQueue, queue.key, order), value, order);
}

/** Puts an order of another kind in one's place. */
export function changeOrder(
  scene: Scene,
  { value }: Part<Unit>,
  { element }: Part,
  kind: string,
): XmlDocument {
  const order = { ...newOrder(scene, value, kind, element), key: element.key, lead: element.lead };
  const changed = changeElements(scene.view.document, (each) => (each.key === element.key ? order : each));
  return withRoute(changed, value, order);
}

export function addPoint(document: XmlDocument, { value }: Part<Unit>, { element }: Part): XmlDocument {
  return appendChild(document, element.key, newElement('point', pointFor(value, element.children.length)));
}

/** Removes an order or a point. A queue goes with its last order. */
export function removePart(document: XmlDocument, part: Part): XmlDocument {
  const parent = part.parent as Part;
  const without = removeChild(document, parent.element.key, part.element.key);
  return parent.schema === orders && parent.element.children.length === 1
    ? removePart(without, parent)
    : without;
}
