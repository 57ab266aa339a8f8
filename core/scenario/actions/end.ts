import { choice, element, text } from '../../content/fields/declare';
import { defineAction } from './kind';

export const end = defineAction({
  schema: element('end', 'Ends the battle.', {
    outcome: choice(['victory', 'defeat', 'draw'])
      .default('victory')
      .describe("The outcome for the player's side."),
    text: text.default('The scenario ended the battle.').describe('The reason that the result shows.'),
  }),
  run: (action, stage) => stage.end(action.outcome, action.text),
  sentence: ({ outcome }) => `end the battle in ${outcome === 'draw' ? 'a draw' : outcome}`,
  allows: ({ outcome }, prospects) => prospects.allow('outcome', outcome),
});
