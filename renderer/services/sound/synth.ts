import { nextRandom, seedRandom } from '../../../core/math/random';

/** The parts from which every sound is made. They know nothing of Web Audio. Times are in seconds. */

export const SAMPLE_RATE = 32_000;
const TAU = 2 * Math.PI;

/** Gives the next sample. It is called once for each, in order. */
type Signal = (t: number) => number;

const ATTACK_SECONDS = 0.002;
/** The share of a sound over which it is faded out. */
const RELEASE = 0.2;

export const sine = (phase: number): number => Math.sin(TAU * phase);
export const saw = (phase: number): number => 2 * phase - 1;

export function oscillator(shape = sine): (hertz: number) => number {
  let phase = 0;
  return (hertz) => shape((phase = (phase + hertz / SAMPLE_RATE) % 1));
}

export function noise(seed: number): () => number {
  const random = seedRandom(seed);
  return () => nextRandom(random) * 2 - 1;
}

/** A state-variable filter, whose cutoff may move with every sample. */
export function filter(pass: 'low' | 'band', resonance = 0.7): (input: number, hertz: number) => number {
  let [first, second] = [0, 0];
  return (input, hertz) => {
    const g = Math.tan((Math.PI * hertz) / SAMPLE_RATE);
    const band = (first + g * (input - second)) / (1 + g * (g + 1 / resonance));
    const low = second + g * band;
    first = 2 * band - first;
    second = 2 * low - second;
    return pass === 'low' ? low : band / resonance;
  };
}

/** Falls from 1 to about a third in `seconds`. */
export function decay(t: number, seconds: number): number {
  return Math.exp(-t / seconds);
}

/** Goes from one value toward another, fastest at first. */
export function glide(t: number, from: number, to: number, seconds: number): number {
  return to + (from - to) * decay(t, seconds);
}

export function hertzOf(midiNote: number): number {
  return 440 * 2 ** ((midiNote - 69) / 12);
}

export function peakOf(samples: Float32Array): number {
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}

function sampled(seconds: number, signal: Signal): Float32Array {
  const samples = new Float32Array(Math.round(seconds * SAMPLE_RATE));
  for (let i = 0; i < samples.length; i++) samples[i] = signal(i / SAMPLE_RATE);
  return samples;
}

export function withPeak(samples: Float32Array, peak: number): Float32Array {
  const scale = peak / peakOf(samples);
  return samples.map((sample) => sample * scale);
}

/** A sound that starts and ends in silence, so that it does not click. */
export function oneShot(seconds: number, peak: number, signal: Signal): Float32Array {
  const edges = (t: number): number => Math.min(1, t / ATTACK_SECONDS, (1 - t / seconds) / RELEASE);
  return withPeak(
    sampled(seconds, (t) => signal(t) * edges(t)),
    peak,
  );
}

/** A sound whose end leads into its start: what would follow the end is faded across the beginning. */
export function looped(seconds: number, peak: number, signal: Signal): Float32Array {
  const length = Math.round(seconds * SAMPLE_RATE);
  const samples = sampled(seconds * (1 + RELEASE), signal);
  const overlap = samples.length - length;
  for (let i = 0; i < overlap; i++) samples[i] += (samples[length + i] - samples[i]) * (1 - i / overlap);
  return withPeak(samples.subarray(0, length), peak);
}
