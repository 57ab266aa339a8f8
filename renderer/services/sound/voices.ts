import type { Heard } from './heard';
import { CUES, type SoundName } from './recipes';

export const MOST_VOICES = 24;
/** The same sound does not start again sooner than this, unless it is much louder. */
const GAP_SECONDS = 0.07;
const MUCH_LOUDER = 1.5;
/** These come by the hundred in a wall of flak. Each waits this many seconds after its like of the same size or larger. */
const LONGER_GAPS: Partial<Record<SoundName, number>> = {
  blast: 0.16,
  split: 0.2,
  afflict: 0.3,
  pierce: 0.15,
  push: 0.3,
  pull: 0.3,
  shock: 0.15,
};

export interface Playing {
  seconds: number;
  stop: () => void;
}

interface Voice extends Playing {
  sound: Heard;
  start: number;
}

/** How much a sound matters as it starts. Cues outrank all, and explosions outrank gunfire. */
function weightOf({ name, size, gain }: Heard): number {
  return name in CUES ? 1000 : gain * (1 + size / 2) * (name === 'explosion' || name === 'shock' ? 3 : 1);
}

/** The sounds that are playing. When all voices are taken, a new sound replaces one that matters less. */
export class Voices {
  private voices: Voice[] = [];

  constructor(private readonly play: (sound: Heard) => Playing) {}

  offer(sound: Heard, now: number): void {
    const voices = (this.voices = this.voices.filter(({ start, seconds }) => now < start + seconds));
    const gap = LONGER_GAPS[sound.name];
    const masks = ({ sound: { name, size, gain }, start }: Voice): boolean =>
      name === sound.name &&
      (gap === undefined ? size === sound.size : size >= sound.size) &&
      now - start < (gap ?? GAP_SECONDS) &&
      sound.gain < gain * MUCH_LOUDER;
    if (voices.some(masks)) return;
    if (voices.length >= MOST_VOICES) {
      const left = voices.map((voice) => weightOf(voice.sound) * (1 - (now - voice.start) / voice.seconds));
      const least = Math.min(...left);
      if (least >= weightOf(sound)) return;
      voices.splice(left.indexOf(least), 1)[0].stop();
    }
    voices.push({ ...this.play(sound), sound, start: now });
  }

  stopAll(): void {
    for (const { stop } of this.voices.splice(0)) stop();
  }
}
