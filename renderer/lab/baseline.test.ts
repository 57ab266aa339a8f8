import { expect, it } from 'vitest';
import { baselineFor, comparisonOf } from './baseline';

const resultOf = (fingerprint, subject = 'duel', series = []) => ({
  subject,
  study: { fingerprint, series },
});
const [first, second, third] = ['a', 'b', 'c'].map((each) => resultOf(each));

it.each([
  ['is the last result', { result: second, baseline: first }, third, second],
  ['stays while it is pinned', { result: second, baseline: first, isPinned: true }, third, first],
  ['stays when nothing was edited', { result: second, baseline: first }, resultOf('b'), first],
  [
    'is never of another subject',
    { result: second, baseline: first, isPinned: true },
    resultOf('c', 'siege'),
    undefined,
  ],
])('the baseline %s', (_, state, next, expected) => {
  expect(baselineFor(state, next)).toBe(expected);
});

it('compares the series of the same value, on seeds that both have', () => {
  const series = (value, seed, winners) => ({
    value,
    factions: [{ id: 'blue', name: 'Blue' }],
    runs: [{ seed, swapped: false, winners, hash: winners.join() }],
  });
  const baseline = resultOf('a', 'duel', [series(1, 1, ['blue']), series(2, 1, [])]);
  expect(comparisonOf(baseline, series(2, 1, ['blue'])).factions).toMatchObject([{ before: 0, after: 1 }]);
  expect(comparisonOf(baseline, series(2, 7, []))).toMatch(/no seed in common/);
  expect(comparisonOf(baseline, series(3, 1, []))).toBeUndefined();
});
