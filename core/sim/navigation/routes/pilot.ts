/** Flies a ship along its route. */
import { distance, length, lengthOf, type Point } from '../../../math/vector';
import type { Battle } from '../../battle';
import type { Hull } from '../../hull';
import { setDesiredVelocity, stoppableSpeed, THRUSTER_SHARE, type Goal } from '../helm';
import type { Field } from './field';
import type { Route } from './state';

/** A ship turns for the next corner this many seconds before it comes to one, or this many metres if that is more. */
const LEAD_SECONDS = 1;
const LEAST_LEAD = 30;
/** It takes a bend no faster than will carry it this many metres wide. */
const DRIFT = 25;

/** Drops the corners that a ship has come to or gone past, as long as it can see the next. */
export function dropPassed({ points }: Route, sight: Field, speed: number): void {
  const at = sight.start;
  while (points.length > 1) {
    const [corner, next] = points;
    const isNear = distance(at, corner) < Math.max(LEAST_LEAD, speed * LEAD_SECONDS);
    const isPast = (at.x - corner.x) * (next.x - corner.x) + (at.y - corner.y) * (next.y - corner.y) > 0;
    if (!(isNear || isPast) || !sight.isClear(at, next)) return;
    points.shift();
  }
}

/** The speed from which a ship with some sideways thrust can still take the bends ahead. */
function corneringSpeed(at: Point, points: readonly Point[], thrust: number, top: number): number {
  let metres = distance(at, points[0]) + 1e-9;
  const [aheadX, aheadY] = [(points[0].x - at.x) / metres, (points[0].y - at.y) / metres];
  let squared = top * top;
  for (let i = 1; i < points.length && thrust * metres < squared; i++) {
    const leg = distance(points[i - 1], points[i]) + 1e-9;
    const turn = length(
      (points[i].x - points[i - 1].x) / leg - aheadX,
      (points[i].y - points[i - 1].y) / leg - aheadY,
    );
    squared = Math.min(squared, (2 * thrust * DRIFT) / (turn * turn + 1e-9) + thrust * metres);
    metres += leg;
  }
  return Math.sqrt(squared);
}

/** Sets a ship's desired velocity toward the next corner. */
export function flyRoute(
  battle: Battle,
  unit: number,
  hull: Hull,
  goal: Goal,
  { points, arrives }: Route,
): void {
  const { x, y, vx, vy, drive } = battle.units;
  const at = { x: x[unit], y: y[unit] };
  const left = lengthOf(at, points);
  const top = Math.min(goal.top, hull.speed * drive[unit]);
  const other = arrives ? goal.movingWith : -1;
  // Its goal is hidden, so it cannot stop as far short of that as it otherwise would.
  const toStop = stoppableSpeed(battle, unit, hull, arrives ? Math.max(left - goal.short, left / 2) : left);
  const speed = Math.min(
    toStop + (other < 0 ? 0 : length(vx[other], vy[other])),
    corneringSpeed(at, points, hull.acceleration * drive[unit] * THRUSTER_SHARE, top),
  );
  const pace = speed / (distance(at, points[0]) + 1e-9);
  setDesiredVelocity(battle, unit, (points[0].x - at.x) * pace, (points[0].y - at.y) * pace, top);
}
