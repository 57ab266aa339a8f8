import { clamp, length } from '../../math/vector';
import { hullOfUnit, type Battle } from '../battle';
import { TICKS_PER_SECOND, type Hull } from '../rules';
import { avoid } from './avoidance';
import { THRUSTER_SHARE } from './movement';
import { gapTo } from './targeting';

/** Shares of a ship's top speed. Backing off slowly keeps a fight from drifting across the map. */
const BACKING_SPEED = 0.35;
const CIRCLING_SPEED = 0.6;
/** The share of its thrusters and of its turn rate that a ship spends on circling. */
const CIRCLING_EFFORT = 0.45;
/** A ship circles when it is within this share of its preferred range from that range. */
const CIRCLING_BAND = 0.6;
/** Near its range, a ship closes the rest of the way in about this many seconds. */
const SETTLING_SECONDS = 1.5;
/** Closing by this many metres counts as progress, against a stalemate. */
const PROGRESS = 10;
const CLEARANCE = 40;

/** Sets a ship's wish to reach its preferred range and circle there. */
function engage(battle: Battle, unit: number, hull: Hull, enemy: number): void {
  const { x, y, vx, vy, wishX, wishY, closest } = battle.units;
  const { ledger } = battle;
  const gap = gapTo(battle, unit, enemy);
  if (gap < closest[unit] - PROGRESS) {
    closest[unit] = gap;
    ledger.lastProgress = ledger.tick;
  }
  const distance = length(x[enemy] - x[unit], y[enemy] - y[unit]) + 1e-9;
  const towardX = (x[enemy] - x[unit]) / distance;
  const towardY = (y[enemy] - y[unit]) / distance;
  const range = Math.max(hull.preferredRange, hull.radius + CLEARANCE);
  const excess = gap - range;
  const thrusters = hull.acceleration * THRUSTER_SHARE;

  const stoppable = Math.min(Math.sqrt(thrusters * Math.abs(excess)), Math.abs(excess) / SETTLING_SECONDS);
  const fleeing = Math.max(0, vx[enemy] * towardX + vy[enemy] * towardY);
  const inward = clamp(
    excess > 0 ? stoppable + fleeing : -stoppable,
    -hull.speed * BACKING_SPEED,
    hull.speed,
  );
  const circling = Math.min(
    hull.speed * CIRCLING_SPEED * Math.max(0, 1 - Math.max(0, excess) / (range * CIRCLING_BAND)),
    Math.sqrt(thrusters * CIRCLING_EFFORT * distance),
    hull.turnPerTick * TICKS_PER_SECOND * CIRCLING_EFFORT * distance,
    Math.sqrt(hull.speed * hull.speed - inward * inward),
  );
  wishX[unit] = towardX * inward - towardY * circling * ledger.swirl;
  wishY[unit] = towardY * inward + towardX * circling * ledger.swirl;
}

/** Each crew decides how it wants to move until the next decision. */
export function steer(battle: Battle): void {
  const { wishX, wishY, target, holding } = battle.units;
  for (const unit of battle.active) {
    const hull = hullOfUnit(battle, unit);
    wishX[unit] = wishY[unit] = 0;
    if (!hull.mobile || holding[unit] || target[unit] < 0) continue;
    engage(battle, unit, hull, target[unit]);
    avoid(battle, unit, hull);
  }
}
