import type { Scenery } from '../../core/content/definitions/scenery';
import type { UnitType } from '../../core/content/definitions/ship';
import { geometryOf } from '../../core/content/geometry';
import { crossingsAt, spanOf, type Polygon } from '../../core/math/polygon';
import { nextRandom, randomFromText } from '../../core/math/random';
import { TURN } from '../../core/math/trig';
import { clamp, type Point } from '../../core/math/vector';
import { memoize } from '../../core/memoize';
import type { Gun } from '../../core/sim/gun';
import type { Hull } from '../../core/sim/hull';

/** The paths from which a body is painted, in metres. They are all worked out from its outline. */
export interface HullArt {
  outline: Path2D;
  /** The half of a hull that the light falls on, or the lit face of a rock. */
  lit: Path2D;
  /** A raised deck, or a rock's craters. */
  deck: Path2D;
  seams: Path2D;
  /** A cockpit, or a station's core. */
  lamp: Path2D;
  /** Where the engines' flames start. */
  nozzles: { x: number; y: number; width: number }[];
}

export function pathOf(polygon: Polygon, scaleX = 1, scaleY = scaleX, shiftX = 0, shiftY = 0): Path2D {
  const path = new Path2D();
  for (let i = 0; i < polygon.length; i += 2)
    path.lineTo(polygon[i] * scaleX + shiftX, polygon[i + 1] * scaleY + shiftY);
  path.closePath();
  return path;
}

function addDisc(path: Path2D, x: number, y: number, radius: number): Path2D {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, TURN);
  return path;
}

function portHalf(outline: Polygon): Polygon {
  const half: number[] = [];
  for (let i = 0; i < outline.length; i += 2) {
    const [x, y] = [outline[i], outline[i + 1]];
    const [nextX, nextY] = [outline[(i + 2) % outline.length], outline[(i + 3) % outline.length]];
    if (y <= 0) half.push(x, y);
    if (y * nextY < 0) half.push(x + ((nextX - x) * y) / (y - nextY), 0);
  }
  return half;
}

function rockArt(id: string, outline: Polygon, radius: number, isBase: boolean): HullArt {
  const random = randomFromText(id);
  const deck = new Path2D();
  const seams = new Path2D();
  const lamp = new Path2D();
  for (let crater = 0; crater < 5; crater++) {
    const angle = ((crater + nextRandom(random) * 0.7) * TURN) / 5;
    const reach = radius * (isBase ? 0.58 : 0.2 + nextRandom(random) * 0.35);
    addDisc(
      deck,
      Math.cos(angle) * reach,
      Math.sin(angle) * reach,
      radius * (0.05 + nextRandom(random) * 0.08),
    );
    if (!isBase) continue;
    seams.moveTo(Math.cos(angle) * radius * 0.3, Math.sin(angle) * radius * 0.3);
    seams.lineTo(Math.cos(angle) * reach, Math.sin(angle) * reach);
    addDisc(lamp, Math.cos(angle) * reach, Math.sin(angle) * reach, radius * 0.025);
  }
  if (isBase) {
    addDisc(deck, 0, 0, radius * 0.3);
    addDisc(addDisc(seams, 0, 0, radius * 0.3), 0, 0, radius * 0.19);
    addDisc(lamp, 0, 0, radius * 0.07);
  }
  return {
    outline: pathOf(outline),
    lit: pathOf(outline, 0.8, 0.8, -radius * 0.07, -radius * 0.09),
    deck,
    seams,
    lamp,
    nozzles: [],
  };
}

function stationArt(outline: Polygon, radius: number): HullArt {
  const seams = addDisc(new Path2D(), 0, 0, radius * 0.36);
  const lamp = addDisc(new Path2D(), 0, 0, radius * 0.1);
  return {
    outline: pathOf(outline),
    lit: pathOf(portHalf(outline)),
    deck: pathOf(outline, 0.62),
    seams,
    lamp,
    nozzles: [],
  };
}

const LONGEST_WITH_ONE_ENGINE = 45;

function shipArt(outline: Polygon, radius: number): HullArt {
  const [tail, nose] = spanOf(outline, 0);
  const length = nose - tail;
  const seams = new Path2D();
  const turned = outline.map((_, i) => outline[i ^ 1]);
  for (const share of [0.22, 0.44, 0.66]) {
    const x = tail + length * share;
    crossingsAt(turned, x).forEach((y, i) => (i % 2 === 0 ? seams.moveTo(x, y) : seams.lineTo(x, y)));
  }
  const [keelStart = tail, keelEnd = nose] = crossingsAt(outline, 0.01).slice(-2);
  const cockpit = Math.min(radius * 0.16, 3 + radius * 0.05);
  const lamp = pathOf(
    [1.3, 0, 0, 0.5, -0.7, 0, 0, -0.5],
    cockpit,
    cockpit,
    keelStart + (keelEnd - keelStart) * 0.76,
  );
  const nozzles = (length < LONGEST_WITH_ONE_ENGINE ? [0] : [-0.13, 0.13]).map((share) => ({
    x: crossingsAt(outline, radius * share + 0.01).at(0) ?? tail,
    y: radius * share,
    width: radius * (share === 0 ? 0.15 : 0.075),
  }));
  return {
    outline: pathOf(outline),
    lit: pathOf(portHalf(outline)),
    deck: pathOf(outline, 0.72, 0.42),
    seams,
    lamp,
    nozzles,
  };
}

export const artOf = memoize((type: UnitType | Scenery): HullArt => {
  const { outline, radius } = geometryOf(type);
  if (type.tag === 'ship') return shipArt(outline, radius);
  if (type.tag === 'station') return stationArt(outline, radius);
  return rockArt(type.id, outline, radius, type.tag === 'base');
});

const WRECK_PIECES = 4;

/** The outline broken into pieces that have drifted a little apart. */
export const wreckOf = memoize((hull: Hull): Path2D => {
  const wreck = new Path2D();
  const { outline, heart } = hull;
  const corners = outline.length / 2;
  const closed = [...outline, outline[0], outline[1]];
  for (let piece = 0; piece < WRECK_PIECES; piece++) {
    const [first, last] = [piece, piece + 1].map((each) => Math.round((each * corners) / WRECK_PIECES));
    const rim = closed.slice(2 * first, 2 * last + 2);
    const drift = (axis: number): number => (rim[axis] + rim[rim.length - 2 + axis]) * 0.14;
    const turn = new DOMMatrix().translate(drift(0), drift(1)).rotate(piece % 2 === 0 ? 9 : -13);
    wreck.addPath(pathOf([...rim, heart.x, heart.y], 0.85), turn);
  }
  return wreck;
});

/** With more barrels than this, they share. */
export const MOST_BARRELS_SHOWN = 4;

/** The radius of a hull's turrets. */
export function gunSizeOf({ radius }: Hull): number {
  return clamp(radius * 0.085, 1.2, 14);
}

/** Where on a hull one of a gun's barrels ends, or with a `length` of 0, begins. */
export function muzzleOf(hull: Hull, gun: Gun, swing: number, barrel: number, length = 2.5): Point {
  const size = gunSizeOf(hull);
  const shown = Math.min(gun.barrels, MOST_BARRELS_SHOWN);
  const aside = ((barrel % shown) - (shown - 1) / 2) * size * (shown > 2 ? 0.55 : 0.75);
  const [c, s] = [Math.cos(gun.facing + swing), Math.sin(gun.facing + swing)];
  return { x: gun.x - s * aside + c * size * length, y: gun.y + c * aside + s * size * length };
}
