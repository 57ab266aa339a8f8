import type { z } from 'zod';
import { element, link, many, quantity, someOf, flag, reference, whole } from '../../content/fields/declare';
import { amount } from './cargo';
import type { Names } from '../names';
import { position } from './table';

const point = element('point', 'A point on a route.', position);

const serial = whole(1, 1e9)
  .optional()
  .describe('One individual item. They are numbered from 1, in the order in which they enter the battle.');

const ORDERS = [
  element('attack', 'Attacks a unit until it is no longer active. One that has yet to spawn is waited for.', {
    target: link('unit').describe('The unit.'),
    range: quantity('m', 0, 1e6)
      .optional()
      .describe(
        'The distance to keep from it, closing or backing off at full speed. Without it, the crew decides.',
      ),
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
  element(
    'capture',
    'Attacks a unit until it is disabled, then lies alongside until it is taken. A ship or a station is boarded, which takes a crew.',
    {
      target: link('unit').describe('The base.'),
    },
  ),
  element('trade', 'Docks at a market and makes one deal: it sells, buys, rearms or is repaired.', {
    at: link('unit').describe('The unit with the market.'),
    sell: reference('item').optional().describe('The item to sell.'),
    buy: reference('item').optional().describe('The item to buy. Ammunition goes into the guns first.'),
    rearm: flag.default(false).describe('Whether to buy whatever ammunition the guns have room for.'),
    repair: flag.default(false).describe('Whether to buy repairs.'),
    amount: amount.optional().describe('How many items, or points of repair. Without it, as many as can be.'),
    serial,
  }),
  element('collect', "Fetches what a pickup offers its faction, or what is in a wreck's crate.", {
    at: link('unit')
      .optional()
      .describe('The unit that offers it, or that was wrecked. Without it, all of them, nearest first.'),
    item: reference('item').optional().describe('The item to take. Without it, any.'),
    amount: amount.optional().describe('How many. Without it, as many as it can.'),
    serial,
  }),
  element('dock', 'Docks at a unit that is no enemy, and stays there.', {
    at: link('unit').describe('The unit.'),
    seconds: quantity('s', 0, 1e6).optional().describe('For how long. Without it, for good.'),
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

/** The orders that take a ship alongside another unit. */
export type ErrandOrder = Extract<Order, { tag: 'trade' | 'collect' | 'dock' }>;

export function isErrand(order: Order): order is ErrandOrder {
  return order.tag === 'trade' || order.tag === 'collect' || order.tag === 'dock';
}

export type DealOrder = Exclude<ErrandOrder, { tag: 'dock' }>;

export function isDeal(order: Order): order is DealOrder {
  return isErrand(order) && order.tag !== 'dock';
}

/** The id of the unit that an order is about, if any. */
export function unitIn(order: Order): string | undefined {
  return 'target' in order ? order.target : isErrand(order) ? order.at : undefined;
}

/** What a ship can ask of another unit. `rearm` buys whatever ammunition its guns have room for. */
export const DEALS = ['sell', 'buy', 'rearm', 'repair', 'collect'] as const;

export interface Request {
  deal: (typeof DEALS)[number];
  /** A key. Selling and buying need one, and rearming and collecting may have one. */
  item?: string;
  /** One individual item. */
  serial?: number;
}

/** The order that asks for a deal. */
export function errandFor(
  at: string,
  { deal, item, amount, serial }: Request & { amount?: number },
): ErrandOrder {
  if (deal === 'collect') return { tag: 'collect', at, item, amount, serial };
  const [sell, buy] = ['sell', 'buy'].map((each) => (deal === each ? (item ?? '') : undefined));
  const rearm = deal === 'rearm';
  return {
    tag: 'trade',
    at,
    sell,
    buy: rearm ? item : buy,
    rearm,
    repair: deal === 'repair',
    amount,
    serial,
  };
}

/** The deal that an order asks for. */
export function requestOf(order: DealOrder): Request {
  const { serial } = order;
  if (order.tag === 'collect') return { deal: 'collect', item: order.item, serial };
  if (order.sell !== undefined) return { deal: 'sell', item: order.sell, serial };
  if (order.rearm) return { deal: 'rearm', item: order.buy };
  return order.buy === undefined ? { deal: 'repair' } : { deal: 'buy', item: order.buy, serial };
}

/** Such as "sell 40 Ore at Colony". */
export function describeErrand(order: ErrandOrder, names: Names): string {
  const place = order.at === undefined ? '' : ` at ${names('unit', order.at)}`;
  if (order.tag === 'dock')
    return `dock${place}${order.seconds === undefined ? '' : ` for ${order.seconds} s`}`;
  const { deal, item } = requestOf(order);
  if (deal === 'repair') return `buy repairs${place}`;
  if (deal === 'rearm' && item === undefined) return `rearm${place}`;
  const goods = item === undefined ? 'cargo' : names('item', item);
  return `${deal === 'rearm' ? 'rearm with' : deal} ${order.amount === undefined ? '' : `${order.amount} `}${goods}${place}`;
}

function describeOrder(order: Order, names: Names): string {
  if (isErrand(order)) return describeErrand(order, names);
  if (order.tag === 'attack' && order.range !== undefined)
    return `attack ${names('unit', order.target)} from ${order.range} m`;
  if ('target' in order) return `${order.tag} ${names('unit', order.target)}`;
  if (order.tag === 'move') return `move to ${order.x}, ${order.y}`;
  return order.tag === 'hold' && order.seconds !== undefined ? `hold for ${order.seconds} s` : order.tag;
}

export function describeOrders(queue: readonly Order[], names: Names): string {
  return queue.map((order) => describeOrder(order, names)).join(' and then ');
}
