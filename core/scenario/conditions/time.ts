import { element, quantity } from '../../content/fields/declare';
import { defineCondition } from './kind';

export const time = defineCondition({
  schema: element('time', 'Holds once the battle has run for some time.', {
    after: quantity('s', 0, 1e6).describe('Time since the battle began.'),
  }),
  holds: ({ after }, world) => world.seconds >= after,
  sentence: ({ after }) => `${after} s have passed`,
  clockTimes: ({ after }) => [after],
});
