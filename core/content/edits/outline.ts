import type { Polygon } from '../../math/polygon';
import { clamp, distance, type Point } from '../../math/vector';

/** Changes to an outline's corners. With `mirror`, each is also made on the other side of the keel. */

export function cornersOf(outline: Polygon): Point[] {
  return outline.flatMap((x, i) => (i % 2 === 0 ? { x, y: outline[i + 1] } : []));
}

function flat(corners: Point[]): number[] {
  return corners.flatMap(({ x, y }) => [x, y]);
}

/** To the centimetre, and alike on both sides of zero. */
export function tidy(metres: number): number {
  return Number(metres.toFixed(2)) || 0;
}

function mirrorOf({ x, y }: Point): Point {
  return { x, y: -y || 0 };
}

export function areMirrored(a: Point, b: Point): boolean {
  return distance(a, mirrorOf(b)) < 0.005;
}

/** The corner across the keel: itself when it is on the keel, and -1 when there is none. */
function twinCorner(corners: Point[], index: number): number {
  return corners[index].y === 0 ? index : corners.findIndex((each) => areMirrored(each, corners[index]));
}

export function moveCorner(outline: Polygon, index: number, to: Point, mirror: boolean): number[] {
  const corners = cornersOf(outline);
  const twin = mirror ? twinCorner(corners, index) : -1;
  if (twin === index) return flat(corners.with(index, { x: to.x, y: 0 }));
  if (twin < 0) return flat(corners.with(index, to));
  // A pair that met or passed at the keel would cross the outline, so each stays on its side.
  const y = to.y * corners[index].y > 0 ? to.y : corners[index].y;
  return flat(corners.with(index, { x: to.x, y }).with(twin, { x: to.x, y: -y }));
}

/** Adds a corner to the edge that starts at the corner `edge`. Also says which number it gets. */
export function addCorner(
  outline: Polygon,
  edge: number,
  at: Point,
  mirror: boolean,
): { outline: number[]; index: number } {
  const corners = cornersOf(outline);
  const count = corners.length;
  const [start, end] = [edge, (edge + 1) % count].map((each) => twinCorner(corners, each));
  const twinEdge = mirror && start >= 0 && end >= 0 && (end + 1) % count === start ? end : -1;
  const added = twinEdge === edge ? { x: at.x, y: 0 } : at;
  const result = corners.flatMap((corner, i) =>
    i === edge ? [corner, added] : i === twinEdge && at.y !== 0 ? [corner, mirrorOf(at)] : corner,
  );
  return { outline: flat(result), index: result.indexOf(added) };
}

/** Nothing when fewer than three corners would be left. */
export function removeCorner(outline: Polygon, index: number, mirror: boolean): number[] | undefined {
  const corners = cornersOf(outline);
  const twin = mirror ? twinCorner(corners, index) : -1;
  const left = corners.filter((_, i) => i !== index && i !== twin);
  return left.length < 3 ? undefined : flat(left);
}

/** For each edge, its point that is nearest to another. */
export function nearestOnEdges(outline: Polygon, { x, y }: Point): Point[] {
  return cornersOf(outline).map((start, i, corners) => {
    const end = corners[(i + 1) % corners.length];
    const [dx, dy] = [end.x - start.x, end.y - start.y];
    const along = clamp(((x - start.x) * dx + (y - start.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
    return { x: start.x + along * dx, y: start.y + along * dy };
  });
}
