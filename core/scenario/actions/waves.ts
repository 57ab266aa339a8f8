import { element, quantity, someOf, whole } from '../../content/fields/declare';
import { counted } from '../../counted';
import { spawnSchema } from '../elements/spawn';
import { defineAction } from './kind';
import { message } from './message';
import { isSpawn } from './spawn';
import { pauses } from './wait';

export const wavesAction = defineAction({
  schema: element(
    'waves',
    'Runs its spawns one by one, each when the one before is worn down. A message comes with the spawn after it.',
    {
      threshold: whole(0, 1e6)
        .default(0)
        .describe('The next wave comes when no more than this many are active.'),
      delay: quantity('s', 0, 1e6).default(0).describe('The breather between then and its arrival.'),
      waves: someOf(() => [spawnSchema, message.schema]),
    },
  ),
  steps: ({ waves: list, threshold, delay }) =>
    list.flatMap((action, i) => {
      if (!isSpawn(action) || !list.slice(i + 1).some(isSpawn)) return action;
      const wornDown = { tag: 'count', spawn: action.id ?? '', atMost: threshold };
      return [action, ...pauses([wornDown], delay)];
    }),
  sentence: ({ waves: list, threshold }) =>
    `send ${counted(list.filter(isSpawn).length, 'wave')}, each when the last is ${threshold > 0 ? `down to ${threshold}` : 'defeated'}`,
});
