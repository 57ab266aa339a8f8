import { element, link } from '../../content/fields/declare';
import { pickupTerms } from '../elements/cargo';
import { describeCredits } from '../credits';
import { defineAction } from './kind';

export const pickupAction = defineAction({
  schema: element('pickup', "In a trigger: lets a faction collect some of a unit's cargo, and tells it so.", {
    at: link('unit').describe('The unit that has the items.'),
    ...pickupTerms,
  }),
  run: (action, stage) => stage.offerPickup(action.at, action),
  sentence: ({ at, for: faction, item, amount, price }, names) =>
    `let ${names('faction', faction)} collect ${amount ?? 'all'} ${names('item', item)} at ${names('unit', at)}${price > 0 ? ` for ${describeCredits(price)} each` : ''}`,
});
