import { expect, it } from 'vitest';
import { hashData } from './hash';

it('ignores the order of keys at any depth', () => {
  expect(hashData({ a: 1, b: [{ c: 2, d: 3 }] })).toBe(hashData({ b: [{ d: 3, c: 2 }], a: 1 }));
});

it('notices the order of a list and the last bit of a number', () => {
  expect(hashData([1, 2])).not.toBe(hashData([2, 1]));
  expect(hashData(1)).not.toBe(hashData(1 + Number.EPSILON));
});
