import { cos, sin } from './trig';

export interface Point {
  x: number;
  y: number;
}

export interface Circle extends Point {
  radius: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Point, b: Point): number {
  return length(a.x - b.x, a.y - b.y);
}

/** The length of a path from a point through some others. */
export function lengthOf(from: Point, points: readonly Point[]): number {
  let metres = 0;
  for (let i = 0; i < points.length; i++) metres += distance(i > 0 ? points[i - 1] : from, points[i]);
  return metres;
}

/** Without a branch, which the simulation's loops would mispredict half the time. */
export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function rotateAbout(point: Point, centre: Point, angle: number): Point {
  const x = point.x - centre.x;
  const y = point.y - centre.y;
  const c = cos(angle);
  const s = sin(angle);
  return { x: centre.x + x * c - y * s, y: centre.y + x * s + y * c };
}

/** The smallest box around some circles, or nothing when there are none. */
export function boxAround(circles: Iterable<Circle>): Box | undefined {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y, radius } of circles) {
    box.left = Math.min(box.left, x - radius);
    box.top = Math.min(box.top, y - radius);
    box.right = Math.max(box.right, x + radius);
    box.bottom = Math.max(box.bottom, y + radius);
  }
  return box.left <= box.right ? box : undefined;
}

export function centreOf(box: Box): Point {
  return { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
}

/** The mean of some points, or the origin when there are none. */
export function meanOf(points: readonly Point[]): Point {
  const mean = (axis: keyof Point): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / (points.length || 1);
  return { x: mean('x'), y: mean('y') };
}
