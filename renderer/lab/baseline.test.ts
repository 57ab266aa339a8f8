import { expect, it } from 'vitest';
import { comparisonOf, takeResult } from './baseline';
import { useLab } from './store';

const resultOf = (fingerprint, subject = 'duel', series = []) => ({
  subject,
  study: { fingerprint, series },
});

function baselineAfter(subject, ...fingerprints) {
  for (const each of fingerprints) takeResult(resultOf(each, subject));
  return useLab.getState().baseline?.study.fingerprint;
}

it('the baseline is the last result before an edit', () => {
  expect(baselineAfter('raid', 'a')).toBeUndefined();
  expect(baselineAfter('raid', 'b', 'c')).toBe('b');
  expect(baselineAfter('raid', 'c')).toBe('b');
});

it('each subject keeps its own baseline, and its pin', () => {
  baselineAfter('siege', 'a', 'b');
  useLab.setState({ isPinned: true });
  expect(baselineAfter('convoy', 'x')).toBeUndefined();
  expect(baselineAfter('siege', 'c', 'd')).toBe('a');
  expect(baselineAfter('convoy', 'y', 'z')).toBe('y');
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
