import { element, quantity } from '../../content/fields/declare';
import { describeSubject, subject } from '../elements/subject';
import { defineAction } from './kind';

export const damage = defineAction({
  schema: element('damage', 'In a trigger: damages each of some units. With none named: the watch list.', {
    ...subject,
    amount: quantity('', 0, 1e12).describe(
      'How much. The shield takes it first, and then section after section.',
    ),
  }),
  run: (action, stage) => stage.damage(action, action.amount),
  sentence: (action, names) => `deal ${action.amount} damage to ${describeSubject(action, names)}`,
});
