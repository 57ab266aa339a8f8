import { asset, choice, id, labels, quantity, text } from '../fields/declare';

/** The attributes that every definition has. */
export const identity = {
  id: id.describe('The name by which other files refer to it. It belongs to this mod.'),
  name: text.optional().describe('The name that players see. Without one, the id is shown.'),
  description: text.optional().describe('A line or two for the catalog.'),
};

export const image = asset('picture')
  .optional()
  .describe(
    'A PNG or SVG to draw, by its path from the folder of `mod.xml`. Its nose points right, and its longer side spans the diameter.',
  );

/** From the least to the greatest. */
export const SIZES = ['small', 'medium', 'large'] as const;
export type Size = (typeof SIZES)[number];

/** These two are described where they are used, since their absence means something else in each place. */
export const size = choice(SIZES).optional();
export const cost = quantity('', 0, 1e9).optional();

/** The attribute `for`. */
export const offeredFor = labels
  .default([])
  .describe('Classes or tags of the ships to which the refit screen offers it. Without any, all.');

export function displayName(thing: { id: string; name?: string }): string {
  return thing.name || thing.id;
}
