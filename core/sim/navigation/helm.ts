import { length } from '../../math/vector';
import type { Battle } from '../battle';
import type { Hull } from '../hull';

/** The share of a ship's acceleration that its thrusters give sideways and backward. */
export const THRUSTER_SHARE = 0.5;

/** Near where it is going, a ship closes the rest of the way in about this many seconds. */
const SETTLING_SECONDS = 1.5;
/** Closing by this many metres counts as progress, against a stalemate. */
const PROGRESS = 10;

/** Farther than anything on the table. */
const UNMEASURED = 1e12;

/** Tells how far a unit is from what it makes for. Coming nearer than ever before is progress. */
export function noteProgress({ units, state }: Battle, unit: number, distance: number): void {
  if (distance >= units.closest[unit] - PROGRESS) return;
  if (units.closest[unit] !== UNMEASURED) state.lastProgress = state.tick;
  units.closest[unit] = distance;
}

/** Starts the count of progress anew, for a new target or a new point. */
export function setOut({ units }: Battle, unit: number): void {
  units.closest[unit] = UNMEASURED;
  units.swerve[unit] = 0;
}

/** The speed from which a ship can still stop within some distance, with thrust in hand. */
export function stoppableSpeed({ units }: Battle, unit: number, hull: Hull, distance: number): number {
  return Math.min(
    Math.sqrt(hull.acceleration * units.drive[unit] * THRUSTER_SHARE * distance),
    distance / SETTLING_SECONDS,
  );
}

/** Sets a ship's desired velocity, within its top speed. */
export function setDesiredVelocity(
  { units }: Battle,
  unit: number,
  vx: number,
  vy: number,
  top: number,
): void {
  const speed = length(vx, vy);
  const share = speed > top ? top / speed : 1;
  units.desiredVx[unit] = vx * share;
  units.desiredVy[unit] = vy * share;
}

/** Makes for a point, to stop `short` of it. A point that goes with another unit moves as that one does. */
export function makeFor(
  battle: Battle,
  unit: number,
  hull: Hull,
  x: number,
  y: number,
  short = 0,
  movingWith = -1,
): number {
  const { units } = battle;
  const dx = x - units.x[unit];
  const dy = y - units.y[unit];
  const distance = length(dx, dy);
  const pace = stoppableSpeed(battle, unit, hull, Math.max(0, distance - short)) / (distance + 1e-9);
  const vx = movingWith < 0 ? 0 : units.vx[movingWith];
  const vy = movingWith < 0 ? 0 : units.vy[movingWith];
  setDesiredVelocity(battle, unit, vx + dx * pace, vy + dy * pace, hull.speed * units.drive[unit]);
  return distance - short;
}
