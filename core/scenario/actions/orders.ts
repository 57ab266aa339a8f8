import { element, flag } from '../../content/fields/declare';
import { describeOrders, orderQueue } from '../elements/orders';
import { describeSubject, subject } from '../elements/subject';
import { defineAction } from './kind';

export const ordersAction = defineAction({
  schema: element('orders', 'In a trigger: gives some units new orders. With none named: the watch list.', {
    ...subject,
    append: flag
      .default(false)
      .describe('Whether they come after the orders that the units have, or replace those.'),
    queue: orderQueue,
  }),
  run: (action, stage) => stage.order(action, action.queue, action.append),
  sentence: (action, names) =>
    `order ${describeSubject(action, names)} to ${describeOrders(action.queue, names)}${action.append ? ' afterwards' : ''}`,
});
