import { element, id, quantity } from '../../content/fields/declare';
import { MOST_VALUE } from '../conditions/variable';
import { defineAction } from './kind';

const variable = id.describe(
  'Its name. A variable needs no declaration, starts at 0, and is shared by all missions.',
);
const number = quantity('', -MOST_VALUE, MOST_VALUE).default(1);

export const set = defineAction({
  schema: element('set', 'Sets a variable.', { variable, value: number.describe('Its new value.') }),
  run: (action, stage) => stage.setVariable(action.variable, action.value),
  sentence: (action) => `set ${action.variable} to ${action.value}`,
  allows: (action, prospects) => prospects.set(action.variable, action.value),
});

export const add = defineAction({
  schema: element('add', 'Adds to a variable.', {
    variable,
    amount: number.describe('How much. It may be negative.'),
  }),
  run: (action, stage) =>
    stage.setVariable(action.variable, (stage.variable(action.variable) ?? 0) + action.amount),
  sentence: (action) => `add ${action.amount} to ${action.variable}`,
  allows: (action, prospects) => prospects.add(action.variable, action.amount),
});
