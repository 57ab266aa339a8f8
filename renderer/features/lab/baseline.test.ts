import { expect, it } from 'vitest';
import { comparisonOf, takeResult } from './baseline';
import { useLab } from './store';

const resultOf = (fingerprint, subject) => ({ subject, study: { fingerprint } });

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
    names: [],
    factions: [{ id: 'blue', name: 'Blue' }],
    runs: [{ seed, swapped: false, winners, hash: winners.join() }],
  });
  const study = (title, ...series) => ({ title, file: 'a.xml', series });
  const baseline = { study: study('Duel', series(1, 1, ['blue']), series(2, 1, [])) };
  const compared = (title, ...terms) => comparisonOf(baseline, study(title, series(...terms)), 0);
  expect(compared('Duel', 2, 1, ['blue']).factions).toMatchObject([{ before: 0, after: 1 }]);
  expect(compared('Duel', 2, 7, [])).toMatch(/no seed in common/);
  expect(compared('Duel', 3, 1, [])).toBeUndefined();
  expect(compared('Raid', 2, 1, [])).toMatch(/of another scenario/);
});
