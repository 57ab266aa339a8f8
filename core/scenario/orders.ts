import type { z } from 'zod';
import { element, link, many, quantity, someOf } from '../content/fields/declare';
import type { Names } from './names';
import { position } from './table';

const point = element('point', 'A point on a route.', position);

const ORDERS = [
  element('attack', 'Attacks a unit until it is no longer active. One that has yet to spawn is waited for.', {
    target: link('unit').describe('The unit.'),
  }),
  element('move', 'Flies to a point. Turrets fire on the way.', position),
  element('hold', 'Stays where it is, and turns to fight.', {
    seconds: quantity('s', 0, 1e6).optional().describe('For how long. Without it, for good.'),
  }),
  element('guard', 'Stays by a unit while that is active, and attacks what comes for it.', {
    target: link('unit').describe('The unit.'),
  }),
  element('patrol', 'Flies a route round and round, and leaves it to fight enemies that come near.', {
    points: many(point, 'some'),
  }),
  element('flee', 'Runs from the enemy until it has escaped.', {}),
  element('capture', 'Attacks a base until it is disabled, then lies alongside until it is taken.', {
    target: link('unit').describe('The base.'),
  }),
] as const;

export type Order = z.infer<(typeof ORDERS)[number]>;

/** The orders that a unit can be given. Scenarios and saved battles share them. */
export const orderQueue = someOf(() => ORDERS) as z.ZodType<Order[]>;

export const orders = element(
  'orders',
  'What a unit does, one order after another. With none left, its crew decides.',
  {
    queue: orderQueue,
  },
);

function describeOrder(order: Order, names: Names): string {
  if ('target' in order) return `${order.tag} ${names('unit', order.target)}`;
  if (order.tag === 'move') return `move to ${order.x}, ${order.y}`;
  return order.tag === 'hold' && order.seconds !== undefined ? `hold for ${order.seconds} s` : order.tag;
}

export function describeOrders(queue: readonly Order[], names: Names): string {
  return queue.map((order) => describeOrder(order, names)).join(' and then ');
}
