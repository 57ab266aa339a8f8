import { element, link } from '../../content/fields/declare';
import { defineAction } from './kind';

export const despawn = defineAction({
  schema: element(
    'despawn',
    "Takes a spawn's units off the table and forgets them, so that it can happen again.",
    {
      id: link('spawn').describe('The spawn.'),
    },
  ),
  run: ({ id }, stage) => stage.despawn(id),
  sentence: ({ id }, names) => `despawn ${names('spawn', id)}`,
});
