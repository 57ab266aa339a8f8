import type * as z from 'zod';
import { LIMITS } from '../../limits';
import { element, many, reference, whole } from '../fields/declare';
import { identity } from './common';

const unit = element('unit', 'Some ships of one type and fit.', {
  type: reference('ship').describe('Their ship.'),
  fit: reference('fit').optional().describe('A fit of that ship. Without it, they are stock.'),
  count: whole(1, LIMITS.liveUnits).default(1).describe('How many.'),
});

export const fleet = element('fleet', 'A list of ships, which any side of a skirmish can take.', {
  ...identity,
  faction: reference('faction').optional().describe('The faction whose name and colour the side takes.'),
  units: many(unit),
});

export type Fleet = z.infer<typeof fleet>;
