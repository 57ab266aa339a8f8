import { expect, it } from 'vitest';
import { check, repeated } from '../../../tests/support/content';

const chain = (length, count, last = 'end') =>
  `<weapon id="end"/>${repeated(length, (i) => `<weapon id="w${i}"><split weapon="${i + 1 < length ? `w${i + 1}` : last}" count="${count}"/></weapon>`)}`;
const errors = (xml) => check(xml).diagnostics.filter(({ severity }) => severity === 'error');

it.each([
  [chain(1, 2, 'w0'), 'w0 splits into w0'],
  [chain(3, 2, 'w1'), 'w1 splits into w2 splits into w1'],
  [chain(6, 2), 'more than the limit of 4 times'],
  [chain(3, 17), '4913 pieces'],
  ['<weapon id="a"><split count="6"/></weapon>', 'weapon'],
])('gives one error for %s', (xml, message) => {
  expect(errors(xml)).toMatchObject([{ message: expect.stringContaining(message) }]);
});

it('accepts what is at the limits', () => {
  expect(errors(chain(4, 8))).toEqual([]);
});

it('a weapon that extends one that splits may change just the count', () => {
  const { value, codes } = check(
    `${chain(1, 4)}<weapon id="more" extends="w0"><split count="*=2"/></weapon>`,
  );
  expect(codes).not.toContain('missing');
  expect(value('more').split).toMatchObject({ weapon: 'test:end', count: 8 });
});

it('a loop that a ship carries is one error, whatever the checks on that ship follow', () => {
  const xml = `${chain(2, 4, 'w0')}<ship id="a"><mount id="m" weapon="w0"/></ship>`;
  expect(errors(xml)).toMatchObject([{ code: 'split-loop' }]);
});
