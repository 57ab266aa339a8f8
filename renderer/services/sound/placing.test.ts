import { expect, it } from 'vitest';
import { gainAt, panAt } from './placing';

const view = { x: 1000, y: 0, zoom: 1, width: 800, height: 600 };

it('fades with distance from the middle, and is silent far outside the view', () => {
  expect(gainAt(view, 1000, 0)).toBe(1);
  expect(gainAt(view, 1400, 0)).toBeCloseTo(0.71);
  expect(gainAt(view, 1000, 1000)).toBe(0);
});

it('hears further, and more faintly, when zoomed out', () => {
  const far = { ...view, zoom: 0.25 };
  expect(gainAt(far, 1000, 0)).toBe(0.5);
  expect(gainAt(far, 1000, 1000)).toBeGreaterThan(0.4);
});

it('pans to the side of the screen', () => {
  expect([-9000, 1000, 1200].map((x) => panAt(view, x))).toEqual([-0.8, 0, 0.4]);
});
