import type { Heard } from './heard';
import { ease, type Mixer } from './mixer';
import { CUES, RECIPES, type Size, type SoundName } from './recipes';
import { SAMPLE_RATE } from './synth';
import type { Playing } from './voices';

/** A sound that is cut short fades for this long, so that it does not click. */
export const CUT_SECONDS = 0.06;
/** Each playing is up to this share higher or lower, so that a volley is not one sound repeated. */
const VARIETY = 0.07;

const buffers = new Map<string, AudioBuffer>();

let maker: Worker | undefined;

function keep(name: SoundName, size: Size, samples: Float32Array): AudioBuffer {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.getChannelData(0).set(samples);
  buffers.set(name + size, buffer);
  return buffer;
}

/** Has all the sounds made on another thread, once. */
export function prepareSounds(): void {
  maker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  maker.onmessage = ({ data }: MessageEvent<Parameters<typeof keep>>) => keep(...data);
}

/** A sound that is needed before it has arrived is made on the spot. */
function bufferOf(name: SoundName, size: Size): AudioBuffer {
  return buffers.get(name + size) ?? keep(name, size, RECIPES[name](size));
}

function start(
  { context, effects }: Mixer,
  options: AudioBufferSourceOptions,
  gain: number,
  pan: number,
): { source: AudioBufferSourceNode; level: GainNode; stop: () => void } {
  const source = new AudioBufferSourceNode(context, options);
  const level = new GainNode(context, { gain });
  const panner = new StereoPannerNode(context, { pan });
  source.connect(level).connect(panner).connect(effects);
  source.onended = () => panner.disconnect();
  source.start();
  const stop = (): void => {
    ease(context, level.gain, 0, CUT_SECONDS);
    source.stop(context.currentTime + CUT_SECONDS);
  };
  return { source, level, stop };
}

export function playSound(mixer: Mixer, { name, size, gain, pan, pitch }: Heard): Playing {
  const buffer = bufferOf(name, size);
  const playbackRate = pitch ?? (name in CUES ? 1 : 1 + (Math.random() * 2 - 1) * VARIETY);
  const { stop } = start(mixer, { buffer, playbackRate }, gain, pan);
  return { seconds: buffer.duration / playbackRate, stop };
}

export interface Engine {
  /** It idles at no thrust, and grows louder and higher with more. */
  drive: (thrust: number, size: Size) => void;
  stop: () => void;
}

export function startEngine(mixer: Mixer): Engine {
  const { source, level, stop } = start(mixer, { buffer: bufferOf('engine', 0), loop: true }, 0, 0);
  const drive = (thrust: number, size: Size): void => {
    ease(mixer.context, level.gain, 0.12 + 0.5 * thrust, 0.4);
    ease(mixer.context, source.playbackRate, (1 + 0.6 * thrust) / 1.25 ** size, 0.8);
  };
  return { drive, stop };
}
