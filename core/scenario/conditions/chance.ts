import { element, quantity } from '../../content/fields/declare';
import { rounded } from '../../number-text';
import { defineCondition } from './kind';

export const chance = defineCondition({
  schema: element(
    'chance',
    'Holds by luck. It is rolled once each time the rest of its condition comes true.',
    {
      of: quantity('', 0, 1).default(0.5).describe('How likely it is to hold.'),
    },
  ),
  holds: (condition, world) => world.isLucky(condition),
  odds: ({ of }) => of,
  sentence: ({ of }) => `a ${rounded(of * 100)}% chance comes off`,
  detail(condition, world) {
    const roll = world.rollOf(condition);
    return roll === undefined
      ? 'rolled when the rest comes true'
      : `rolled ${roll.toFixed(3)}, and needs under ${condition.of}`;
  },
  never: ({ of }) => (of === 0 ? 'its chance is 0' : undefined),
});
