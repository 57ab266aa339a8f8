import { length, type Point } from './vector';

/** The corners of a closed outline, as x, y, x, y and so on. */
export type Polygon = readonly number[];

/** How far the farthest corner lies from the origin. */
export function extentOf(polygon: Polygon): number {
  let extent = 0;
  for (let i = 0; i < polygon.length; i += 2) extent = Math.max(extent, length(polygon[i], polygon[i + 1]));
  return extent;
}

/** The least and greatest x (axis 0) or y (axis 1). */
export function spanOf(polygon: Polygon, axis: 0 | 1): [number, number] {
  const values = polygon.filter((_, i) => i % 2 === axis);
  return [Math.min(...values), Math.max(...values)];
}

/** Where the outline crosses the horizontal line at y, from left to right. */
export function crossingsAt(polygon: Polygon, y: number): number[] {
  const crossings: number[] = [];
  for (let i = 0, j = polygon.length - 2; i < polygon.length; j = i, i += 2) {
    if (polygon[i + 1] > y === polygon[j + 1] > y) continue;
    const part = (y - polygon[i + 1]) / (polygon[j + 1] - polygon[i + 1]);
    crossings.push(polygon[i] + part * (polygon[j] - polygon[i]));
  }
  return crossings.sort((a, b) => a - b);
}

export function contains(polygon: Polygon, x: number, y: number): boolean {
  let inside = false;
  for (let i = 0, j = polygon.length - 2; i < polygon.length; j = i, i += 2) {
    if (polygon[i + 1] > y === polygon[j + 1] > y) continue;
    const part = (y - polygon[i + 1]) / (polygon[j + 1] - polygon[i + 1]);
    if (x < polygon[i] + part * (polygon[j] - polygon[i])) inside = !inside;
  }
  return inside;
}

/** The origin when it lies inside the outline, and otherwise a point that does. */
export function pointInside(polygon: Polygon): Point {
  if (contains(polygon, 0, 0)) return { x: 0, y: 0 };
  const [top, bottom] = spanOf(polygon, 1);
  const y = (top + bottom) / 2;
  const [left = 0, right = 0] = crossingsAt(polygon, y);
  return { x: (left + right) / 2, y };
}

/** How many times (dx, dy) takes a ray from (x, y) to the outline. Infinity when it misses. */
export function rayToPolygon(polygon: Polygon, x: number, y: number, dx: number, dy: number): number {
  let nearest = Infinity;
  for (let i = 0, j = polygon.length - 2; i < polygon.length; j = i, i += 2) {
    const fromX = polygon[j] - x;
    const fromY = polygon[j + 1] - y;
    const toX = polygon[i] - x;
    const toY = polygon[i + 1] - y;
    // Each corner is on one side of the ray, so a ray through a corner cannot slip between two edges.
    const fromSide = fromX * dy - fromY * dx;
    const toSide = toX * dy - toY * dx;
    if (fromSide > 0 === toSide > 0) continue;
    const along = (fromX * toY - fromY * toX) / (fromSide - toSide);
    if (along >= 0 && along < nearest) nearest = along;
  }
  return nearest;
}
