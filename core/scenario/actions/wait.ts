import { element, quantity } from '../../content/fields/declare';
import { describeConditions, optionalConditions } from '../conditions';
import { defineAction, type Pause } from './kind';
import type { Condition } from '../conditions/kind';

export function pauses(until: readonly Condition[], seconds: number): Pause[] {
  return [
    ...(until.length > 0 ? [{ tag: 'pause', until, seconds: 0 } as const] : []),
    ...(seconds > 0 ? [{ tag: 'pause', until: [], seconds } as const] : []),
  ];
}

export const wait = defineAction({
  schema: element(
    'wait',
    'Delays the actions after it: until any conditions inside it all hold, and then for a time.',
    {
      seconds: quantity('s', 0, 1e6).default(0).describe('For how long.'),
      conditions: optionalConditions,
    },
  ),
  steps: ({ conditions, seconds }) => pauses(conditions, seconds),
  sentence({ conditions, seconds }, names) {
    if (conditions.length === 0) return `wait ${seconds} s`;
    return `wait until ${describeConditions(conditions, names)}${seconds > 0 ? `, and ${seconds} s more` : ''}`;
  },
});
