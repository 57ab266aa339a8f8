import { element, quantity } from '../../content/fields/declare';
import { describeSubject, subject } from '../elements/subject';
import { defineAction } from './kind';

export const repair = defineAction({
  schema: element('repair', 'Repairs each of some units. With none named: the watch list.', {
    ...subject,
    amount: quantity('', 0, 1e12)
      .optional()
      .describe(
        'Health to give back. Without it a unit is as good as new, and a disabled or derelict one is active again.',
      ),
  }),
  run: (action, stage) => stage.repair(action, action.amount),
  sentence: (action, names) =>
    `repair ${describeSubject(action, names)}${action.amount === undefined ? '' : ` by ${action.amount}`}`,
});
