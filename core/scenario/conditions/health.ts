import { element, quantity } from '../../content/fields/declare';
import { percent, percentRoundedUp, rounded } from '../../number-text';
import { describeSubject, subject } from '../elements/subject';
import { defineCondition } from './kind';

export const health = defineCondition({
  schema: element(
    'health',
    'Holds while some units have less than a share of their health, taken together. With none named: the watch list.',
    { ...subject, below: quantity('', 0, 1).default(0.5).describe('The share. A destroyed unit has none.') },
  ),
  polled: true,
  holds: (condition, world) => world.fleet(condition).health() < condition.below,
  sentence: (condition, names) =>
    `${describeSubject(condition, names)} is below ${rounded(condition.below * 100)}% health`,
  detail(condition, world) {
    const fleet = world.fleet(condition);
    return fleet.total === 0 ? 'none has arrived yet' : `health is ${percent(fleet.health(), 1)}`;
  },
  progress(condition, world) {
    const left = world.fleet(condition).health();
    const total = 1 - condition.below;
    return total > 0
      ? { done: Math.min(total, 1 - left), total, text: `${percentRoundedUp(left)} health` }
      : undefined;
  },
  ruledOut: (condition, future) => future.fates(condition).whyUntouchable(),
  never: (condition, reachability) =>
    condition.below === 0 ? 'health is never below 0' : reachability.whyAbsent(condition),
});
