import { asset, id, text } from '../fields/declare';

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

export function displayName(thing: { id: string; name?: string }): string {
  return thing.name || thing.id;
}
