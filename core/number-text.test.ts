import { expect, it } from 'vitest';
import { percent, percentRoundedUp, rounded } from './number-text';

it('writes two decimals at most, and no minus before nothing', () => {
  expect([3, 2 / 3, 0.1 + 0.2, -0.001, 1200.5].map(rounded)).toEqual(['3', '0.67', '0.3', '0', '1200.5']);
});

it('writes a share as a percentage', () => {
  expect([percent(2 / 3), percent(0.125), percent(0.5, 1)]).toEqual(['67%', '13%', '50.0%']);
});

it('keeps 0% for what is gone', () => {
  expect([0, 0.001, 1].map(percentRoundedUp)).toEqual(['0%', '1%', '100%']);
});
