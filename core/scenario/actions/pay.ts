import { element, link, quantity } from '../../content/fields/declare';
import { defineAction } from './kind';

export const pay = defineAction({
  schema: element('pay', 'Pays a faction credits.', {
    faction: link('faction').describe('Who is paid.'),
    amount: quantity('', 0, 1e12).describe('How many credits.'),
    from: link('faction')
      .optional()
      .describe('Who pays, as far as its credits go. Without it, the money is new.'),
  }),
  run: ({ faction, amount, from }, stage) => stage.pay(faction, amount, from),
  sentence: ({ faction, amount, from }, names) =>
    `pay ${names('faction', faction)} ${amount} credits${from === undefined ? '' : ` from ${names('faction', from)}`}`,
});
