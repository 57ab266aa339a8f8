import type * as z from 'zod';
import { color, element, shipsOrFits } from '../fields/declare';
import { identity } from './common';

export const faction = element('faction', 'A people that scenarios can bring to the table.', {
  ...identity,
  color: color.optional().describe('The colour of its hulls.'),
  roster: shipsOrFits.default([]).describe('The ships, stations, bases and fits that it fields.'),
});

export type FactionType = z.infer<typeof faction>;
