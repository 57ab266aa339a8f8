import { expect, it } from 'vitest';
import { contains, crossingsAt, extentOf, pointInside, rayToPolygon, spanOf } from './polygon';

const DIAMOND = [10, 0, 0, 10, -10, 0, 0, -10];
/** Open toward +x, with the origin in its mouth. */
const HORSESHOE = [30, -40, 30, -20, -10, -20, -10, 20, 30, 20, 30, 40, -30, 40, -30, -40];

it('measures an outline', () => {
  expect(extentOf(HORSESHOE)).toBe(50);
  expect([spanOf(HORSESHOE, 0), spanOf(HORSESHOE, 1)]).toEqual([
    [-30, 30],
    [-40, 40],
  ]);
  expect(crossingsAt(HORSESHOE, 0)).toEqual([-30, -10]);
});

it('knows the inside of a concave outline', () => {
  const points = [
    [-20, 0],
    [20, 30],
    [0, 0],
    [-40, 0],
    [-40, 20],
  ];
  expect(points.map(([x, y]) => contains(HORSESHOE, x, y))).toEqual([true, true, false, false, false]);
});

it('finds a point inside, which is the origin where it can be', () => {
  expect(pointInside(DIAMOND)).toEqual({ x: 0, y: 0 });
  expect(pointInside(HORSESHOE)).toEqual({ x: -20, y: 0 });
});

it.each([
  ['the nearest edge', HORSESHOE, [0, -100, 0, 10], 6],
  ['the back of a hollow', HORSESHOE, [100, 0, -10, 0], 11],
  ['a corner', DIAMOND, [-20, 0, 5, 0], 2],
  ['the way out', DIAMOND, [0, 0, 1, 1], 5],
  ['nothing behind it', DIAMOND, [20, 0, 1, 0], Infinity],
  ['nothing beside it', DIAMOND, [-20, 11, 1, 0], Infinity],
  ['nothing when it has no length', DIAMOND, [-20, 0, 0, 0], Infinity],
])('a ray meets %s', (_, polygon, ray, expected) => {
  expect(rayToPolygon(polygon, ...ray)).toBe(expected);
});
