import { length } from '../../math/vector';
import type { Battle } from '../battle';
import type { Hull } from '../hull';

/** The share of a ship's acceleration that its thrusters give sideways and backward. */
export const THRUSTER_SHARE = 0.5;

/** The room that a captain leaves between its hull and anything else, and the least that it accepts along a route. */
export const MARGIN = 25;
export const ROUTE_MARGIN = 12;

/** The values of the column `routing`. */
export const NOT_LOOKED = 0;
export const LOOKED = 1;
const ROUTED = 2;

/** Where a ship is going. If something lies in the way, its route takes the place of its desired velocity. */
export interface Goal {
  x: number;
  y: number;
  /** How far before that point it means to stop. */
  short: number;
  /** The unit that the point moves with, and the one that the ship must be able to fire on from there. -1 for none. */
  movingWith: number;
  enemy: number;
  /** The fastest that it may fly there. */
  top: number;
}

/** The goal of the ship that is being steered. It counts while `isSet`, which a bare desired velocity ends. */
export const goal: Goal & { isSet: boolean } = {
  isSet: false,
  x: 0,
  y: 0,
  short: 0,
  movingWith: -1,
  enemy: -1,
  top: 0,
};

export function currentGoal(): Goal | undefined {
  return goal.isSet ? goal : undefined;
}

/** Names the place that the desired velocity leads to. */
export function setGoal(x: number, y: number, short: number, movingWith: number, enemy: number): void {
  goal.isSet = true;
  goal.x = x;
  goal.y = y;
  goal.short = short;
  goal.movingWith = movingWith;
  goal.enemy = enemy;
  goal.top = Infinity;
}

/** Near where it is going, a ship closes the rest of the way in about this many seconds. */
const SETTLING_SECONDS = 1.5;
/** Closing by this many metres counts as progress, against a stalemate. */
const PROGRESS = 10;

/** Farther than anything on the table. */
const UNMEASURED = 1e12;

/** Tells how far a unit is from what it makes for. Coming nearer than ever before, along its route, is progress. */
export function noteProgress({ units, state }: Battle, unit: number, distance: number): void {
  const left = distance + units.detour[unit];
  if (left >= units.closest[unit] - PROGRESS) return;
  if (units.closest[unit] !== UNMEASURED) state.lastProgress = state.tick;
  units.closest[unit] = left;
}

/** Tells how much a ship's route adds to its way. Its first route starts the count of progress anew. */
export function setDetour({ units }: Battle, unit: number, metres: number): void {
  units.detour[unit] = Math.max(0, metres);
  if (units.routing[unit] !== ROUTED) units.closest[unit] = UNMEASURED;
  units.routing[unit] = ROUTED;
}

/** Starts the count of progress anew, for a new target or a new point. */
export function setOut({ units }: Battle, unit: number): void {
  units.closest[unit] = UNMEASURED;
  units.swerve[unit] = units.detour[unit] = 0;
  units.routing[unit] = NOT_LOOKED;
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
  goal.isSet = false;
}

/** Slows a ship to some speed, on its way to the same goal. */
export function slowTo(battle: Battle, unit: number, top: number): void {
  const { isSet } = goal;
  setDesiredVelocity(battle, unit, battle.units.desiredVx[unit], battle.units.desiredVy[unit], top);
  goal.isSet = isSet;
  goal.top = top;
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
  setGoal(x, y, short, movingWith, -1);
  return distance - short;
}
