import type { Preferences } from '../../../core/preferences';
import { usePreferences } from '../preferences';
import { HEADROOM, limiterCurve } from './limiter';

/** Effects go through a compressor, join the music, and leave through a limiter. */
export interface Mixer {
  context: AudioContext;
  effects: AudioNode;
  music: GainNode;
}

let mixer: Mixer | undefined;
let users = 0;

/** Moves a value smoothly. It is nearly there after `seconds`. */
export function ease(context: AudioContext, value: AudioParam, to: number, seconds: number): void {
  value.setTargetAtTime(to, context.currentTime, seconds / 5);
}

/** A slider's place is squared, which is nearer to how loudness is heard. */
export function levelOf({ volumes, muted }: Preferences, channel: 'effects' | 'music'): number {
  return muted ? 0 : (volumes.master * volumes[channel]) ** 2;
}

function createMixer(): Mixer {
  const context = new AudioContext();
  const limiter = new GainNode(context, { gain: 1 / HEADROOM });
  limiter.connect(new WaveShaperNode(context, { curve: limiterCurve() })).connect(context.destination);
  const fader = (channel: 'effects' | 'music'): GainNode => {
    const node = new GainNode(context, { gain: levelOf(usePreferences.getState(), channel) });
    usePreferences.subscribe((state) => ease(context, node.gain, levelOf(state, channel), 0.05));
    node.connect(limiter);
    return node;
  };
  const effects = new DynamicsCompressorNode(context, { threshold: -12, knee: 8, ratio: 10, release: 0.2 });
  effects.connect(fader('effects'));
  return { context, effects, music: fader('music') };
}

/** Runs something now and at each click or key, since a browser plays nothing before the first. */
export function onceAllowed(start: () => Promise<unknown>, signal: AbortSignal): void {
  const tryIt = (): void => void start().catch(() => undefined);
  tryIt();
  for (const name of ['pointerup', 'keydown']) addEventListener(name, tryIt, { signal });
}

/** The mixer, which runs until the signal, and then lets the sound card rest if nobody else needs it. */
export function openMixer(signal: AbortSignal): Mixer {
  const { context } = (mixer ??= createMixer());
  users++;
  onceAllowed(() => context.resume(), signal);
  signal.addEventListener('abort', () => {
    if (--users === 0) void context.suspend();
  });
  return mixer;
}
