import { quantity } from '../../content/fields/declare';

/** How far the table reaches from its middle. */
export const TABLE_METRES = 10_000_000;

export const position = {
  x: quantity('m', -TABLE_METRES, TABLE_METRES).default(0).describe('Position; x runs right.'),
  y: quantity('m', -TABLE_METRES, TABLE_METRES).default(0).describe('Position; y runs down.'),
};
