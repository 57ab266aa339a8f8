import { expect, it } from 'vitest';
import { nextRandom, seedRandom } from './random';

function tenths(numbers) {
  const counts = Array(10).fill(0);
  for (const number of numbers) counts[Math.floor(number * 10)]++;
  return counts.map((count) => count / numbers.length);
}

const EVEN = Array(10).fill(expect.closeTo(0.1, 2));

it('is even over 0 to 1', () => {
  const random = seedRandom(1);
  expect(tenths(Array.from({ length: 100_000 }, () => nextRandom(random)))).toEqual(EVEN);
});

it('is even over the first numbers of neighbouring seeds', () => {
  expect(tenths(Array.from({ length: 100_000 }, (_, seed) => nextRandom(seedRandom(seed))))).toEqual(EVEN);
});
