import { element } from '../../content/fields/declare';
import { describeSubject, subject } from '../world';
import { defineCondition } from './kind';

export const defeated = defineCondition({
  schema: element(
    'defeated',
    'Holds when none of some units is active. With no attribute: the watch list.',
    subject,
  ),
  holds(condition, world) {
    const tally = world.tally(condition);
    return tally.total > 0 && tally.active === 0;
  },
  sentence: (condition) => `${describeSubject(condition)} is defeated`,
});
