import type * as z from 'zod';
import { element, link, quantity } from '../../content/fields/declare';
import { position, TABLE_METRES } from './table';

export const deploy = element(
  'deploy',
  'A deployment zone: before the clock starts, the player may arrange the ships and stations that stand in it.',
  {
    faction: link('faction').describe(
      'Whose it is. A faction may have several, and move ships between them.',
    ),
    ...position,
    radius: quantity('m', 1, TABLE_METRES).default(800).describe('Its size.'),
  },
);

export type Deploy = z.infer<typeof deploy>;
