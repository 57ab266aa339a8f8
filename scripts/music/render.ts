import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { SAMPLE_RATE, withPeak } from '../../renderer/services/sound/synth';
import { BEAT_SECONDS, BEATS, SCORE } from './score';

/** Renders the score into the core mod's Ogg file. It needs ffmpeg, which no build or test does. */

const FILE = join(import.meta.dirname, '../../mods/core/music/line-of-battle.ogg');
const ECHO_BEATS = 0.75;
const ECHOES = 3;

const samplesIn = (beats: number): number => Math.round(beats * BEAT_SECONDS * SAMPLE_RATE);

/** Left and right, interleaved. */
const mix = new Float32Array(samplesIn(BEATS) * 2);

/** What rings past the end comes round to the start, so the piece is a true loop. */
function add(samples: Float32Array, beat: number, gain: number, pan: number): void {
  const angle = ((pan + 1) * Math.PI) / 4;
  const [left, right, start] = [gain * Math.cos(angle), gain * Math.sin(angle), samplesIn(beat)];
  samples.forEach((sample, i) => {
    const at = ((start + i) * 2) % mix.length;
    mix[at] += sample * left;
    mix[at + 1] += sample * right;
  });
}

for (const { instrument, pitch, at, length, gain, pan, echo } of SCORE) {
  const samples = instrument(pitch, length * BEAT_SECONDS);
  add(samples, at, gain, pan);
  for (let i = 1; i <= ECHOES && echo > 0; i++)
    add(samples, at + i * ECHO_BEATS, gain * echo ** i, i % 2 ? -0.7 : 0.7);
}

const options = `-v error -y -f f32le -ar ${SAMPLE_RATE} -ac 2 -i - -c:a libvorbis -q:a 1 -bitexact`;
execFileSync('ffmpeg', [...options.split(' '), FILE], { input: withPeak(mix, 0.85) });
