import type { z } from 'zod';
import { element, link, many, quantity, reference, whole } from '../../content/fields/declare';

/** What a unit carries, deals in and gives away. */

export const MOST_AMOUNT = 1e9;
export const MOST_PRICE = 1e9;

export const amount = whole(1, MOST_AMOUNT);
const price = quantity('', 0, MOST_PRICE);
const item = reference('item').describe('The item.');

export const cargo = element('cargo', 'Items that the unit starts with, in its hold or store.', {
  item,
  amount: amount.default(1).describe('How many.'),
  damage: quantity('t', 0, 1e9)
    .default(0)
    .describe(
      'For individual items: the damage of each, from 0 up to its mass. No market buys a damaged one.',
    ),
});

const buys = element('buys', 'An item that the market buys, as far as its faction has credits.', {
  item,
  price: price.describe('The credits that it pays for one.'),
  amount: amount.optional().describe('How many it wants in all. Without it, any number.'),
});

const sells = element('sells', 'An item that the market sells from its store.', {
  item,
  price: price.describe('The credits that it asks for one.'),
  amount: amount
    .optional()
    .describe(
      'How many it sells in all. Its store starts with that many. Without it, whatever is in its store.',
    ),
});

const repairs = element('repairs', 'The market mends health and armor. What is lost outright stays lost.', {
  price: price.default(1).describe('The credits that it asks for each point.'),
  rate: quantity('/s', 0.1, 1e9).default(50).describe('The points that it mends in a second.'),
});

export const market = element('market', 'What the unit trades with docked ships of other factions.', {
  buys: many(buys),
  sells: many(sells),
  repairs: many(repairs),
});

export const pickupTerms = {
  for: link('faction').describe('The faction that may collect them, with any of its ships.'),
  item,
  amount: amount
    .optional()
    .describe(
      'How many, damaged ones first. Without it, all that the unit has, but for individual items on sale while it has others.',
    ),
  price: price.default(0).describe('The credits to be paid for each. Damaged items can be sold this way.'),
};

export const pickup = element(
  'pickup',
  "Lets another faction collect some of the unit's cargo.",
  pickupTerms,
);

export type Cargo = z.infer<typeof cargo>;
export type Market = z.infer<typeof market>;
export type PickupTerms = Omit<z.infer<typeof pickup>, 'tag'>;

/** A unit's cargo, and whatever more its store needs for the amounts that it sells. */
export function startingCargo(unit: { cargo: Cargo[]; markets: Market[] }): Cargo[] {
  const stock = unit.markets
    .flatMap(({ sells }) => sells)
    .map(({ item, amount = 0 }): Cargo => {
      const whole = unit.cargo.filter((each) => each.item === item && each.damage === 0);
      return {
        tag: 'cargo',
        item,
        amount: whole.reduce((left, each) => left - each.amount, amount),
        damage: 0,
      };
    });
  return [...unit.cargo, ...stock.filter((each) => each.amount > 0)];
}
