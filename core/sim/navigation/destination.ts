import { length, type Point } from '../../math/vector';
import { gapTo, hullOfUnit, type Battle } from '../battle';
import type { Route } from './routes/state';

/** A ship has reached a point when that is within its radius and this much. */
const NEAR_ENOUGH = 20;
const PARKED_SPEED = 5;
/** A ship that makes less than this share of its speed toward a point is held up. */
const HELD_UP = 0.15;

/** The route that a ship is flying to a point, if it has one. */
function routeTo({ state }: Battle, unit: number, { x, y }: Point): Route | undefined {
  const { route } = state.roster[unit];
  return route?.goal.x === x && route.goal.y === y ? route : undefined;
}

/** A point that cannot be reached gives way to the end of the route. Under a parked ship, lying alongside that will do. */
export function hasReached(battle: Battle, unit: number, point: Point): boolean {
  const { units, space, rules } = battle;
  const { x, y } = routeTo(battle, unit, point)?.points.at(-1) ?? point;
  const room = hullOfUnit(battle, unit).radius + NEAR_ENOUGH;
  const distance = length(x - units.x[unit], y - units.y[unit]);
  if (distance <= room) return true;
  const blocks = (centreX: number, centreY: number, radius: number): boolean =>
    length(x - centreX, y - centreY) < radius + room &&
    length(units.x[unit] - centreX, units.y[unit] - centreY) < radius + room + 3 * NEAR_ENOUGH;
  if (units.swerve[unit] === 0 && distance > 4 * room + rules.largest) return false;
  const { grid } = space;
  for (let i = grid.search(x - 2 * room, y - 2 * room, x + 2 * room, y + 2 * room) - 1; i >= 0; i--) {
    const other = grid.found[i];
    const isParked =
      other !== unit &&
      length(units.desiredVx[other], units.desiredVy[other]) === 0 &&
      length(units.vx[other], units.vy[other]) < PARKED_SPEED;
    if (isParked && blocks(units.x[other], units.y[other], hullOfUnit(battle, other).radius + NEAR_ENOUGH))
      return true;
  }
  return false;
}

/** Whether a ship is held up by one that has already come to rest for the same point. */
export function hasJoinedCrowd(battle: Battle, unit: number, point: Point): boolean {
  const { x, y, vx, vy, resting, restX, restY } = battle.units;
  const { grid } = battle.space;
  const hull = hullOfUnit(battle, unit);
  const next = routeTo(battle, unit, point)?.points.at(0) ?? point;
  const dx = next.x - x[unit];
  const dy = next.y - y[unit];
  if (vx[unit] * dx + vy[unit] * dy > hull.speed * HELD_UP * length(dx, dy)) return false;
  const reach = hull.radius + 3 * NEAR_ENOUGH;
  for (
    let i = grid.search(x[unit] - reach, y[unit] - reach, x[unit] + reach, y[unit] + reach) - 1;
    i >= 0;
    i--
  ) {
    const other = grid.found[i];
    if (
      resting[other] &&
      restX[other] === point.x &&
      restY[other] === point.y &&
      gapTo(battle, unit, other) < reach
    )
      return true;
  }
  return false;
}
