import { element, text } from '../../content/fields/declare';
import { defineAction } from './kind';

export const message = defineAction({
  schema: element('message', 'Shows the player a line of text.', { text: text.describe('What it says.') }),
  run: (action, world) => world.say(action.text),
  sentence: (action) => `say “${action.text}”`,
});
