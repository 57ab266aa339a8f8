import type { Size, SoundName } from './recipes';

/** A sound as the listener gets it. */
export interface Heard {
  name: SoundName;
  size: Size;
  gain: number;
  pan: number;
  /** A factor on how high and how fast it is played. */
  pitch?: number;
}
