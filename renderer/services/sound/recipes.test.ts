import { expect, it } from 'vitest';
import { HEADROOM, limiterCurve } from './limiter';
import { CUES, engine, PLACED, SIZES } from './recipes';
import { peakOf, SAMPLE_RATE } from './synth';

function expectClean(samples) {
  expect(samples.length / SAMPLE_RATE).toBeGreaterThan(0.1);
  expect(samples.length / SAMPLE_RATE).toBeLessThan(3);
  expect(peakOf(samples)).toBeGreaterThan(0.1);
  expect(peakOf(samples)).toBeLessThan(1);
  expect(Math.abs(samples[0])).toBe(0);
  expect(peakOf(samples.subarray(0, 3))).toBeLessThan(0.04);
  expect(peakOf(samples.subarray(-32))).toBeLessThan(0.002);
  expect(Math.abs(samples.reduce((sum, each) => sum + each) / samples.length)).toBeLessThan(0.01);
}

it.each(Object.entries(PLACED))('%s has clean ends, and grows longer and louder with size', (_, recipe) => {
  const sounds = SIZES.map(recipe);
  sounds.forEach(expectClean);
  for (const size of [1, 2]) {
    expect(sounds[size].length).toBeGreaterThan(sounds[size - 1].length);
    expect(peakOf(sounds[size])).toBeGreaterThan(peakOf(sounds[size - 1]));
  }
});

it.each(Object.entries(CUES))('the %s cue has clean ends', (_, recipe) => expectClean(recipe(0)));

it('the engine steps no further across its seam than within the loop', () => {
  const samples = engine();
  const steps = samples.subarray(1).map((sample, i) => sample - samples[i]);
  expect(samples).toHaveLength(2 * SAMPLE_RATE);
  expect(Math.abs(samples[0] - samples[samples.length - 1])).toBeLessThan(peakOf(steps));
});

it('the limiter passes quiet signals unchanged, and nothing reaches full scale', () => {
  const curve = limiterCurve();
  const at = (input) => curve[((input / HEADROOM + 1) / 2) * (curve.length - 1)];
  expect([at(-0.5), at(0), at(0.25)]).toEqual([-0.5, 0, 0.25]);
  expect(at(1)).toBeGreaterThan(at(0.75));
  expect(peakOf(curve)).toBeLessThan(0.98);
});
