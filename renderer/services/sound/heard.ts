import type { Size, SoundName } from './recipes';

/** A sound as the listener gets it. */
export interface Heard {
  name: SoundName;
  size: Size;
  gain: number;
  pan: number;
}
