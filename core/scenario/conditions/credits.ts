import { element, link, quantity } from '../../content/fields/declare';
import { describeCredits } from '../credits';
import { bounds, describeBounds, isInBounds, rangeOf, whyEmpty } from './bounds';
import { defineCondition, outOf } from './kind';

export const credits = defineCondition({
  schema: element(
    'credits',
    "Holds while a faction's credits are within bounds. With no bound: at least 1.",
    {
      faction: link('faction').describe('The faction.'),
      ...bounds(quantity('', 0, 1e13)),
    },
  ),
  polled: true,
  holds: (condition, world) => isInBounds(world.credits(condition.faction), condition),
  sentence: (condition, names) =>
    `${names('faction', condition.faction)} has ${describeBounds(condition)} credits`,
  detail: ({ faction }, world) => `${faction} has ${describeCredits(world.credits(faction))}`,
  progress(condition, world) {
    const [least] = rangeOf(condition);
    return outOf(Math.min(least, world.credits(condition.faction)), least);
  },
  never: (condition, reachability) => whyEmpty(condition) ?? reachability.whyNotAsRich(rangeOf(condition)[0]),
});
