import { element, link, reference } from '../../content/fields/declare';
import { amount } from '../elements/cargo';
import { unitSubject } from '../elements/subject';
import { defineCondition, outOf } from './kind';

export const delivered = defineCondition({
  schema: element(
    'delivered',
    'Holds once enough items have been sold to markets or handed over by pickups, less those bought back.',
    {
      item: reference('item').optional().describe('The item. Without it, any.'),
      at: link('unit')
        .optional()
        .describe('The market, or the unit that offered the pickup. Without it, any.'),
      faction: link('faction').optional().describe('The faction that parted with them. Without it, any.'),
      amount: amount.default(1).describe('How many it takes.'),
    },
  ),
  polled: true,
  holds: (condition, world) => world.delivered(condition) >= condition.amount,
  sentence({ item, at, faction, amount }, names) {
    const goods = `${amount} ${item === undefined ? 'of any item' : names('item', item)}`;
    const place = at === undefined ? '' : ` at ${names('unit', at)}`;
    return faction === undefined
      ? `${goods} ${amount === 1 ? 'has' : 'have'} been delivered${place}`
      : `${names('faction', faction)} has delivered ${goods}${place}`;
  },
  detail: (condition, world) => `${world.delivered(condition)} of ${condition.amount} delivered`,
  progress: (condition, world) =>
    outOf(Math.min(condition.amount, world.delivered(condition)), condition.amount),
  ruledOut: ({ at }, future) =>
    at === undefined ? undefined : future.fates(unitSubject(at)).whyFewer(1, 'active'),
  never: (condition, reachability) =>
    (condition.at === undefined ? undefined : reachability.whyAbsent({ unit: condition.at })) ??
    reachability.whyNotDelivered(condition, condition.amount),
});
