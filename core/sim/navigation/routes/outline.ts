/** Whether a place can be reached, found by walking round the outline of whatever lies in the way. */
import { atan2, cos, sin } from '../../../math/trig';
import { distance, length, type Circle, type Point } from '../../../math/vector';
import { sweepOf, type Field } from './field';

/** No outline has more arcs. It stops a walk that rounding has led astray. */
const MOST_ARCS = 20_000;

export function pointOn({ x, y }: Point, radius: number, angle: number): Point {
  return { x: x + cos(angle) * radius, y: y + sin(angle) * radius };
}

export function angleTo(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

interface Walk {
  /** The point of the outline that is nearest to the goal. */
  nearest: Point;
  /** The last crossing of the outline by the line to the goal, as a share of that line, and whether it leads out. */
  last: number;
  leadsOut: boolean;
}

/** Walks once round a group of overlapping circles, from the point at which the line to the goal meets it. */
function walkRound(field: Field, first: Circle, met: Point, goal: Point): Walk {
  const { start } = field;
  const [dx, dy] = [goal.x - start.x, goal.y - start.y];
  const squared = dx * dx + dy * dy;
  const walk: Walk = { nearest: met, last: 0, leadsOut: false };
  const note = (point: Point): void => {
    if (distance(point, goal) < distance(walk.nearest, goal) - 1e-6) walk.nearest = point;
  };
  let [circle, from] = [first, met];
  let firstCorner: Point | undefined;
  for (let arcs = 0; arcs < MOST_ARCS; arcs++) {
    const radius = field.radiusOf(circle);
    const angle = angleTo(circle, from);
    const { room, next } = field.arcFrom(circle, angle, 1);
    const isOnArc = (point: Point): boolean => sweepOf(angle, angleTo(circle, point), 1) <= room + 1e-9;
    if (distance(circle, goal) > 0 && isOnArc(goal)) note(pointOn(circle, radius, angleTo(circle, goal)));
    const [x, y] = [circle.x - start.x, circle.y - start.y];
    const aside = (x * dy - y * dx) / length(dx, dy);
    if (Math.abs(aside) < radius)
      for (const way of [-1, 1]) {
        const share =
          (x * dx + y * dy) / squared + way * Math.sqrt((radius * radius - aside * aside) / squared);
        if (share <= walk.last || share > 1 || !isOnArc({ x: start.x + dx * share, y: start.y + dy * share }))
          continue;
        walk.last = share;
        walk.leadsOut = way > 0;
      }
    if (!next) break;
    from = pointOn(circle, radius, angle + room);
    note(from);
    if (firstCorner && distance(from, firstCorner) < 1e-3 && arcs > 1) break;
    firstCorner ??= from;
    circle = next;
  }
  return walk;
}

/** The goal itself if there is a way to it from the field's start, and otherwise the nearest point to which there is. */
export function nearestOpen(field: Field, goal: Point): Point {
  const { start } = field;
  const [dx, dy] = [goal.x - start.x, goal.y - start.y];
  const at = (share: number): Point => ({ x: start.x + dx * share, y: start.y + dy * share });
  for (let done = 0; ;) {
    const { x, y } = at(done);
    const circle = field.firstHit(x, y, goal.x - x, goal.y - y);
    if (!circle) return goal;
    const met = done + field.share * (1 - done);
    const { nearest, last, leadsOut } = walkRound(field, circle, at(met), goal);
    // A goal on the outline itself can be reached.
    if (!leadsOut || last <= met) return distance(nearest, goal) < 0.01 ? goal : nearest;
    done = last;
  }
}
