import { element, link, quantity } from '../../content/fields/declare';
import { rounded } from '../../number-text';
import { bounds, describeBounds, isInBounds, rangeOf, whyEmpty } from './bounds';
import { defineCondition, outOf } from './kind';

/** Variables stay within this of zero, so that whole numbers stay exact. */
export const MOST_VALUE = 1e15;

export const variable = defineCondition({
  schema: element('variable', 'Holds while a variable is within bounds. With no bound: at least 1.', {
    name: link('variable').describe('A variable that a `<set>` or an `<add>` names. It starts at 0.'),
    ...bounds(quantity('', -MOST_VALUE, MOST_VALUE)),
  }),
  holds: (condition, world) => isInBounds(world.variable(condition.name) ?? 0, condition),
  sentence: (condition, names) => `${names('variable', condition.name)} is ${describeBounds(condition)}`,
  detail: ({ name }, world) => `${name} is ${rounded(world.variable(name) ?? 0)}`,
  progress(condition, world) {
    const [least] = rangeOf(condition);
    return outOf(Math.max(0, Math.min(least, Math.floor(world.variable(condition.name) ?? 0))), least);
  },
  ruledOut: ({ name }, future) => future.whyUnchanged(name),
  lasts: ({ name }, future) => future.whyUnchanged(name) !== undefined,
  never: (condition, reachability) =>
    whyEmpty(condition) ?? reachability.whyNotBetween(condition.name, ...rangeOf(condition)),
});
