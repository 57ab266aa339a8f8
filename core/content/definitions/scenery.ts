import type * as z from 'zod';
import { color, element, flag, outline, quantity } from '../fields/declare';
import { identity, image } from './common';
import { hazards } from './environment';

export const scenery = element('scenery', 'Something that lies on the table and belongs to nobody.', {
  ...identity,
  radius: quantity('m', 1, 10_000).optional().describe('Its size. Without it, that of the shape, or 100.'),
  solid: flag.default(true).describe('Whether it stops ships and shots.'),
  shape: outline.optional().describe('Its outline. Without it, a rock is drawn.'),
  image,
  color: color.default('#7d8594').describe('Its colour.'),
  ...hazards,
});

export type Scenery = z.infer<typeof scenery>;
