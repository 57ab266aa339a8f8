import { expect, test } from 'vitest';
import { SteadyCount } from './steady-count';

test('a count that hovers is held, and one that moves on is followed', () => {
  const tally = new SteadyCount();
  const counts = [100, 95, 108, 99, 130, 125, 60, 0, 1];
  expect(counts.map((count) => tally.steady(count))).toEqual([100, 100, 100, 100, 130, 130, 60, 0, 1]);
});
