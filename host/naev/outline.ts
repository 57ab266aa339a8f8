import { toHundredths } from '../../core/math/round';
import { childNamed, childrenNamed, textOf } from '../../core/xml/tree';
import { LIMITS } from '../../core/limits';
import { contains, extentOf, pointInside, type Polygon } from '../../core/math/polygon';
import type { Point } from '../../core/math/vector';
import type { NaevFile } from './naev-file';
import type { Notes } from './notes';

/**
 * A hull's outline from above. Naev has one polygon for each direction, counter-clockwise from nose
 * right, with y up, all seen from 45 degrees above. The one with the nose up is the only kind that
 * is symmetric, so it is turned to nose right and stretched back to its true length.
 */
export function collisionOutlineOf(file: NaevFile, notes: Notes): Polygon | undefined {
  const frames = childrenNamed(file.root, 'polygon');
  const hasNoseUp = frames.length >= 4 && frames.length % 4 === 0;
  const frame = frames.at(hasNoseUp ? frames.length / 4 : 0);
  const [xs, ys] = ['x', 'y'].map((axis) => {
    const list = frame && childNamed(frame, axis);
    return (list ? textOf(list).split(/[\s,]+/) : []).filter(Boolean).map((text) => file.parse(text, axis));
  });
  if (xs.length !== ys.length || xs.length < 3 || xs.length > LIMITS.outlinePoints) {
    notes.fault(`${file.path}: the polygon has ${xs.length} x and ${ys.length} y values, so it is left out`);
    return undefined;
  }
  if (hasNoseUp)
    notes.guess("Outlines are the nose-up polygons, stretched to undo the 45° tilt of Naev's camera");
  return xs.flatMap((x, i) => (hasNoseUp ? [ys[i] * Math.SQRT2, x] : [x, -ys[i]])).map(toHundredths);
}

const DIRECTIONS = 24;

/** The point itself if it lies within an outline, or else one close by that does. */
export function placeWithin(outline: Polygon, point: Point): Point {
  const farthest = Math.hypot(point.x, point.y) + extentOf(outline);
  for (let distance = 0; distance < farthest; distance = distance * 1.1 + 1) {
    for (let step = 0; step < DIRECTIONS; step++) {
      const angle = (2 * Math.PI * step) / DIRECTIONS;
      const x = toHundredths(point.x + distance * Math.cos(angle));
      const y = toHundredths(point.y + distance * Math.sin(angle));
      if (contains(outline, x, y)) return { x, y };
    }
  }
  return pointInside(outline);
}
