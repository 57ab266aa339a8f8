import { element, reference } from '../../content/fields/declare';
import { defineAction } from './kind';

export const changeEnvironment = defineAction({
  schema: element(
    'change-environment',
    "Changes the table's sky, sight and debris. Scenery stays where it is.",
    {
      to: reference('environment').optional().describe('The new kind of space. Without it, clear space.'),
    },
  ),
  run: ({ to }, stage) => stage.changeEnvironment(to),
  sentence: ({ to }, names) =>
    `change the environment to ${to === undefined ? 'clear space' : names('environment', to)}`,
});
