import { element, link } from '../../content/fields/declare';
import { defineCondition } from './kind';

export const captured = defineCondition({
  schema: element('captured', 'Holds while a unit is in the hands of another faction than it came with.', {
    unit: link('unit').describe('A base, or a station that changes hands with one.'),
  }),
  holds(condition, world) {
    const tally = world.tally(condition);
    return tally.total > 0 && tally.captured === tally.total;
  },
  sentence: ({ unit }) => `${unit} is captured`,
});
