import { expect, it } from 'vitest';
import { atan2, cos, degrees, radians, sin, wrapAngle } from './trig';

const ANGLES = Array.from({ length: 100_001 }, (_, i) => (i - 50_000) * 0.00137);
const worst = (error) => ANGLES.reduce((most, angle) => Math.max(most, Math.abs(error(angle))), 0);

it('has sine and cosine within 1e-9', () => {
  expect(worst((angle) => sin(angle) - Math.sin(angle))).toBeLessThan(1e-9);
  expect(worst((angle) => cos(angle) - Math.cos(angle))).toBeLessThan(1e-9);
});

it.each([1e-9, 1, 1e9])('has atan2 within 1e-9 at a distance of %d', (size) => {
  const error = (angle) => {
    const [y, x] = [Math.sin(angle) * size, Math.cos(angle) * size];
    return atan2(y, x) - Math.atan2(y, x);
  };
  expect(worst(error)).toBeLessThan(1e-9);
});

it('takes no notice of the sign of zero', () => {
  expect([atan2(-0, -1), atan2(0, -0), atan2(-0, -0)]).toEqual([Math.PI, 0, 0]);
});

it('wraps an angle to the same direction within half a turn', () => {
  expect(worst(wrapAngle)).toBeLessThanOrEqual(Math.PI);
  expect(degrees(wrapAngle(radians(630)))).toBeCloseTo(-90);
});
