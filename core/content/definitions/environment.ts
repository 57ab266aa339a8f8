import type { z } from 'zod';
import { color, element, quantity, references } from '../fields/declare';
import { identity } from './common';

/** What a stretch of space does to the ships in it. An environment fills the table, and scenery its own circle. */
export const hazards = {
  sensorRange: quantity('m', 1, 1e6)
    .optional()
    .describe('Ships in it see, and are seen, no farther than this.'),
  debris: quantity('', 0, 1e9)
    .default(0)
    .describe('Damage a second to a ship in it, for each 100 m/s over the safe speed.'),
  safeSpeed: quantity('m/s', 0, 10_000).default(60).describe('The speed up to which debris does no harm.'),
};

export const environment = element(
  'environment',
  'The kind of space that fills the table, or a region of it.',
  {
    ...identity,
    ...hazards,
    scatter: references('scenery')
      .default([])
      .describe('Scenery to strew over it, from the seed. Name one twice to make it twice as common.'),
    density: quantity('/km²', 0, 1000).default(1).describe('How thickly.'),
    color: color.optional().describe('The tint of the sky.'),
  },
);

export type Environment = z.infer<typeof environment>;
export type Hazards = Pick<Environment, keyof typeof hazards>;
