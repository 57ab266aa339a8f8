import type { ElementSchema } from '../../../../core/content/fields/declare';
import { specOf } from '../../../../core/content/fields/spec';
import { radians } from '../../../../core/math/trig';
import { distance } from '../../../../core/math/vector';
import { areAllies } from '../../../../core/scenario/factions';
import { takeOut } from '../../../../core/scenario/editing/nesting';
import type { Unit } from '../../../../core/scenario/elements/objects';
import { orders } from '../../../../core/scenario/elements/orders';
import type { Part, ScenarioView } from '../../../../core/scenario/view';
import { changeElements, newElement, type Values } from '../../../../core/xml/edit';
import { attributeOf, childrenNamed, type XmlDocument, type XmlElement } from '../../../../core/xml/tree';
import { errandValues } from './cargo-edits';
import { appendChild, changeUnits } from './child-edits';
import type { Scene } from '../scene';

export const ORDER_KINDS = specOf(orders).children;

/** How far ahead of its unit a new point lies, and how far around it each further one. */
const STRIDE = 600;
const DEGREES_A_POINT = 60;

/** A unit with its orders, and the points of each. */
export interface Queue {
  part: Part<Unit>;
  orders: { order: Part; points: Part[] }[];
}

export function queuesOf(view: ScenarioView, units: readonly Part<Unit>[]): Queue[] {
  const queues = units.map((part): Queue => ({ part, orders: [] }));
  const byUnit = new Map<Part | undefined, Queue>(
    queues.filter(({ part }) => part.value.orders.length > 0).map((queue) => [queue.part, queue]),
  );
  for (const part of byUnit.size > 0 ? view.parts : []) {
    const { parent } = part;
    if (parent?.schema === orders) byUnit.get(parent.parent)?.orders.push({ order: part, points: [] });
    else if (parent?.parent?.schema === orders)
      byUnit.get(parent.parent.parent)?.orders.at(-1)?.points.push(part);
  }
  return queues;
}

function pointFor({ x, y, heading }: Unit, number: number): Values {
  const angle = radians(heading + number * DEGREES_A_POINT);
  return { x: Math.round(x + Math.cos(angle) * STRIDE), y: Math.round(y + Math.sin(angle) * STRIDE) };
}

/** The nearest unit that suits an order: a friend to guard, or an enemy to attack or to capture. A base is captured before a ship. */
function targetFor({ bodies, factions }: Scene, queues: readonly Queue[], kind: string): string | undefined {
  const unit = queues[0].part.value;
  const ordered = new Set(queues.map(({ part }) => part.value));
  const own = factions.find(({ id }) => id === unit.faction);
  const friends = new Set(factions.filter((faction) => own && areAllies(own, faction)).map(({ id }) => id));
  const suited = bodies.flatMap(({ part: { value }, type }) =>
    value.tag === 'unit' &&
    value.id &&
    !ordered.has(value) &&
    friends.has(value.faction) === (kind === 'guard')
      ? { ...value, rank: Number(kind === 'capture' && type?.tag !== 'base') }
      : [],
  );
  return suited.sort((a, b) => a.rank - b.rank || distance(a, unit) - distance(b, unit)).at(0)?.id;
}

/** A first guess at an order's fields. Units that are ordered together get the same, worked out from the first. */
function guessValues(scene: Scene, queues: readonly Queue[], kind: string, old?: XmlElement): Values {
  const [lead] = queues;
  const { attributes } = specOf(ORDER_KINDS.get(kind)?.schema as ElementSchema);
  const place = pointFor(lead.part.value, old ? 0 : lead.orders.length);
  const target = targetFor(scene, queues, kind) ?? (old && attributeOf(old, 'target')?.value);
  const guesses: Values = { ...place, target, ...errandValues(scene.view, lead.part, kind) };
  return Object.fromEntries([...attributes.keys()].map((name) => [name, guesses[name]]));
}

/** A route needs two points to go between. */
function withRoute(document: XmlDocument, unit: Unit, order: XmlElement): XmlDocument {
  return (order.name === 'patrol' ? [0, 1] : []).reduce(
    (routed, number) => appendChild(routed, order.key, newElement('point', pointFor(unit, number))),
    document,
  );
}

export function addOrder(scene: Scene, queues: readonly Queue[], kind: string): XmlDocument {
  const values = guessValues(scene, queues, kind);
  return changeUnits(scene.view.document, queues, (alone) => {
    const existing = childrenNamed(alone.root, 'orders').at(-1);
    const queue = existing ?? newElement('orders');
    const order = newElement(kind, values);
    const withQueue = existing ? alone : appendChild(alone, alone.root.key, queue);
    return withRoute(appendChild(withQueue, queue.key, order), queues[0].part.value, order);
  });
}

/** Puts an order of another kind at one place of each queue. */
export function changeOrder(
  scene: Scene,
  queues: readonly Queue[],
  index: number,
  kind: string,
): XmlDocument {
  const values = guessValues(scene, queues, kind, queues[0].orders[index].order.element);
  return changeUnits(scene.view.document, queues, (alone, queue) => {
    const { key, lead } = queue.orders[index].order.element;
    const order = { ...newElement(kind, values), key, lead };
    return withRoute(
      changeElements(alone, (each) => (each.key === key ? order : each)),
      queues[0].part.value,
      order,
    );
  });
}

export function addPoint(document: XmlDocument, { value }: Part<Unit>, { element }: Part): XmlDocument {
  return appendChild(document, element.key, newElement('point', pointFor(value, element.children.length)));
}

/** Removes an order or a point. A queue goes with its last order. */
export function removePart(document: XmlDocument, part: Part): XmlDocument {
  const parent = part.parent as Part;
  const without = takeOut(document, new Set([part.element.key]));
  return parent.schema === orders && parent.element.children.length === 1
    ? removePart(without, parent)
    : without;
}
