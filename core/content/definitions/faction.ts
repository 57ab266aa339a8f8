import * as z from 'zod';
import { color, element, shipsOrFits } from '../fields/declare';
import { identity } from './common';

export const faction = element('faction', 'A people that scenarios can bring to the table.', {
  ...identity,
  color: color.optional().describe('The colour of its hulls.'),
  roster: shipsOrFits.default([]).describe('The ships, stations, bases and fits that it fields.'),
  /** No field of the XML: what `-=` has taken out of the roster. A ship's fits go with it. */
  dropped: z.array(z.string()).optional(),
});

export type FactionType = z.infer<typeof faction>;
