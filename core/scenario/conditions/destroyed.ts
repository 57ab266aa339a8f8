import { element } from '../../content/fields/declare';
import { describeSubject, subject } from '../world';
import { defineCondition } from './kind';

export const destroyed = defineCondition({
  schema: element(
    'destroyed',
    'Holds when all of some units are destroyed. With no attribute: the watch list.',
    subject,
  ),
  holds(condition, world) {
    const tally = world.tally(condition);
    return tally.total > 0 && tally.destroyed === tally.total;
  },
  sentence: (condition) => `${describeSubject(condition)} is destroyed`,
});
