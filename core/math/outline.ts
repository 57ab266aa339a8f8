import { contains, type Polygon } from './polygon';
import { length } from './vector';

/** Which side of the edge that starts at `edge` the corner at `corner` lies on. Both are indexes of an x. */
function sideOf(polygon: Polygon, edge: number, corner: number): number {
  const end = (edge + 2) % polygon.length;
  const at = corner % polygon.length;
  return (
    (polygon[end] - polygon[edge]) * (polygon[at + 1] - polygon[edge + 1]) -
    (polygon[end + 1] - polygon[edge + 1]) * (polygon[at] - polygon[edge])
  );
}

function straddles(polygon: Polygon, edge: number, other: number): boolean {
  return sideOf(polygon, edge, other) * sideOf(polygon, edge, other + 2) < 0;
}

/** The first two edges that cut each other, as the indexes where they start. Edges that only touch do not count. */
export function firstCrossing(polygon: Polygon): [number, number] | undefined {
  for (let i = 0; i < polygon.length; i += 2) {
    for (let j = i + 4; j < polygon.length; j += 2) {
      if (straddles(polygon, i, j) && straddles(polygon, j, i)) return [i, j];
    }
  }
  return undefined;
}

/** How far a point lies outside an outline. Zero when it is inside. */
export function distanceOutside(polygon: Polygon, x: number, y: number): number {
  if (contains(polygon, x, y)) return 0;
  let least = Infinity;
  for (let i = 0, j = polygon.length - 2; i < polygon.length; j = i, i += 2) {
    const [dx, dy] = [polygon[i] - polygon[j], polygon[i + 1] - polygon[j + 1]];
    const [px, py] = [x - polygon[j], y - polygon[j + 1]];
    const along = Math.max(0, Math.min(1, (px * dx + py * dy) / (dx * dx + dy * dy || 1)));
    least = Math.min(least, length(px - along * dx, py - along * dy));
  }
  return least;
}
