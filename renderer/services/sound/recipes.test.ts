import { expect, it } from 'vitest';
import { HEADROOM, limiterCurve } from './limiter';
import { CUES, engine, PLACED, SIZES } from './recipes';
import { filter, peakOf, SAMPLE_RATE } from './synth';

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

const SOUNDS = Object.entries(PLACED).map(([name, recipe]) => [name, SIZES.map(recipe)] as const);

it.each(SOUNDS)('%s has clean ends, and grows longer and louder with size', (_, sounds) => {
  sounds.forEach(expectClean);
  for (const size of [1, 2]) {
    expect(sounds[size].length).toBeGreaterThan(sounds[size - 1].length);
    expect(peakOf(sounds[size])).toBeGreaterThan(peakOf(sounds[size - 1]));
  }
});

/** How a sound's energy is spread over eight octaves, in each quarter of its length. The list has a length of 1. */
function printOf(samples) {
  const energies = Array(32).fill(0);
  for (let octave = 0; octave < 8; octave++) {
    const band = filter('band', 3);
    for (let i = 0; i < samples.length; i++)
      energies[octave * 4 + Math.floor((4 * i) / samples.length)] += band(samples[i], 55 * 2 ** octave) ** 2;
  }
  const whole = energies.reduce((sum, each) => sum + each);
  return energies.map((each) => Math.sqrt(each / whole));
}

it('any two sounds differ in their pitches over time, or are far apart in length', () => {
  const prints = SOUNDS.map(([name, [samples]]) => ({ name, print: printOf(samples), span: samples.length }));
  const areAlike = (a, b) =>
    Math.abs(Math.log2(a.span / b.span)) < 0.75 &&
    a.print.reduce((sum, each, i) => sum + each * b.print[i], 0) > 0.95;
  const pairs = prints.flatMap((a, i) =>
    prints.slice(0, i).flatMap((b) => (areAlike(a, b) ? [`${a.name} ${b.name}`] : [])),
  );
  expect(pairs).toEqual([]);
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
