import type { z } from 'zod';
import { asset, element, quantity } from '../fields/declare';
import { identity } from './common';

export const music = element(
  'music',
  'A tune that a scenario can play, round and round, during its battle.',
  {
    ...identity,
    file: asset('sound').describe('An Ogg, MP3 or WAV file, by its path from the folder of `mod.xml`.'),
    volume: quantity('', 0, 1).default(1).describe('How loud it is played.'),
  },
);

export type Music = z.infer<typeof music>;
