import { element, link, text } from '../../content/fields/declare';
import { rounded } from '../../number-text';
import { defineAction } from './kind';

/** Where a message's text shows a variable. */
export const PLACEHOLDER = /\{([^{}]+)\}/g;

export const message = defineAction({
  schema: element('message', 'Shows the player a line of text.', {
    text: text.describe(
      'What it says. `{kills}` stands for the value of the variable `kills`, if there is one, and `{key:pause}` for the key that pauses.',
    ),
    from: link('unit').optional().describe('The unit that speaks.'),
  }),
  run(action, stage) {
    const filled = action.text.replace(PLACEHOLDER, (written, name: string) => {
      const value = stage.variable(name);
      return value === undefined ? written : rounded(value);
    });
    stage.say(filled, action.from);
  },
  sentence: ({ text: words, from }, names) => `${from ? `have ${names('unit', from)} ` : ''}say “${words}”`,
});
