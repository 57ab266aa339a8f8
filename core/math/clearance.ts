/** How near a point, or a point that moves, comes to a circle or an outline. */
import { contains, type Polygon } from './polygon';
import { clamp, length, type Point } from './vector';

/** Whether a stretch that starts at (x, y) from a centre comes within some radius of it. */
export function comesWithin(radius: number, x: number, y: number, dx: number, dy: number): boolean {
  const along = clamp(-(x * dx + y * dy) / (dx * dx + dy * dy + 1e-12), 0, 1);
  const nearX = x + dx * along;
  const nearY = y + dy * along;
  return nearX * nearX + nearY * nearY <= radius * radius;
}

/** How far along a stretch that starts at (x, y) from a centre, and comes within the radius, it first does. */
export function shareBefore(radius: number, x: number, y: number, dx: number, dy: number): number {
  const outside = Math.max(0, x * x + y * y - radius * radius);
  const toward = -(x * dx + y * dy);
  return (
    outside && outside / (toward + Math.sqrt(Math.max(0, toward * toward - (dx * dx + dy * dy) * outside)))
  );
}

/** The point of a filled outline that is nearest to (x, y), which is that point itself if it lies inside. */
export function nearestPointOf(polygon: Polygon, x: number, y: number): Point {
  const nearest = { x, y };
  if (contains(polygon, x, y)) return nearest;
  let least = Infinity;
  for (let i = 0, j = polygon.length - 2; i < polygon.length; j = i, i += 2) {
    const edgeX = polygon[i] - polygon[j];
    const edgeY = polygon[i + 1] - polygon[j + 1];
    const dot = (x - polygon[j]) * edgeX + (y - polygon[j + 1]) * edgeY;
    const along = clamp(dot / (edgeX * edgeX + edgeY * edgeY + 1e-12), 0, 1);
    const atX = polygon[j] + edgeX * along;
    const atY = polygon[j + 1] + edgeY * along;
    const squared = (atX - x) * (atX - x) + (atY - y) * (atY - y);
    if (squared >= least) continue;
    least = squared;
    nearest.x = atX;
    nearest.y = atY;
  }
  return nearest;
}

/** How far along a stretch from (x, y) it first comes within a margin of an edge. More than 1 when it does not. */
export function shareBeforeMargin(
  polygon: Polygon,
  margin: number,
  x: number,
  y: number,
  dx: number,
  dy: number,
): number {
  let least = Infinity;
  for (let i = 0, j = polygon.length - 2; i < polygon.length; j = i, i += 2) {
    // What is near an edge is a circle around each corner, and a strip between them.
    const fromX = x - polygon[j];
    const fromY = y - polygon[j + 1];
    if (comesWithin(margin, fromX, fromY, dx, dy))
      least = Math.min(least, shareBefore(margin, fromX, fromY, dx, dy));
    const edgeX = polygon[i] - polygon[j];
    const edgeY = polygon[i + 1] - polygon[j + 1];
    const span = length(edgeX, edgeY);
    if (span === 0) continue;
    const aside = (fromX * edgeY - fromY * edgeX) / span;
    const closing = (-Math.sign(aside) * (dx * edgeY - dy * edgeX)) / span;
    const gap = Math.abs(aside) - margin;
    if (gap > 0 && closing <= 0) continue;
    const share = gap > 0 ? gap / closing : 0;
    const along = ((fromX + dx * share) * edgeX + (fromY + dy * share) * edgeY) / span;
    if (along >= 0 && along <= span) least = Math.min(least, share);
  }
  return least;
}
