import { clamp, length } from '../../math/vector';
import { hullOfUnit, type Battle } from '../battle';
import { TICKS_PER_SECOND, ticksIn } from '../clock';
import type { Hull } from '../hull';
import { noteProgress, stoppableSpeed, THRUSTER_SHARE, setDesiredVelocity } from '../navigation/helm';
import { sightRange } from '../sensors/sight';

/** Shares of a ship's top speed. Backing off slowly keeps a fight from drifting across the map. */
const BACKING_SPEED = 0.35;
const CIRCLING_SPEED = 0.6;
/** The share of its thrusters and of its turn rate that a ship spends on circling. */
const CIRCLING_EFFORT = 0.45;
/** A ship circles when it is within this share of its preferred range from that range. */
const CIRCLING_BAND = 0.6;
const CLEARANCE = 40;
/** 1 while a ship is scoring. As it falls, the ship presses in, and flies steadier so that its guns can follow. */
function patienceOf({ units, state }: Battle, unit: number, hull: Hull): number {
  return Math.min(1, hull.patience / (state.tick - units.scoredAt[unit] + 1));
}

/** The distance that a ship keeps so that its main gun can fire, for as long as that one has anything to fire. */
function keepOutOf({ units, mounts }: Battle, unit: number, { battery, guns }: Hull): number {
  if (battery.keepOut === 0 || !battery.main) return 0;
  const mount = units.firstMount[unit] + guns.indexOf(battery.main);
  return mounts.working[mount] && mounts.ammo[mount] !== 0 && !mounts.drained[mount] ? battery.keepOut : 0;
}

/** Closes to the preferred range and circles there. */
function circle(
  battle: Battle,
  unit: number,
  hull: Hull,
  enemy: number,
  towardX: number,
  towardY: number,
  gap: number,
): void {
  const { vx, vy, drive, target, gunsLeft } = battle.units;
  const patience = gunsLeft[unit] > 0 ? patienceOf(battle, unit, hull) : 1;
  const top = hull.speed * drive[unit];
  const inSight = sightRange(battle, unit, enemy) * 0.8;
  const keepOut = keepOutOf(battle, unit, hull);
  const wanted = Math.max(hull.preferredRange * patience, keepOut);
  const range = Math.max(Math.min(wanted, inSight), hull.radius + CLEARANCE);
  const excess = gap - range;
  const stoppable = stoppableSpeed(battle, unit, hull, Math.abs(excess));
  const fleeing = Math.max(0, vx[enemy] * towardX + vy[enemy] * towardY);
  const backing = gap < keepOut ? top : top * BACKING_SPEED;
  const inward = clamp(excess > 0 ? stoppable + fleeing : -stoppable, -backing, top);
  const distance = gap + hullOfUnit(battle, enemy).radius;
  const circling =
    target[unit] < 0
      ? 0
      : patience *
        battle.rules.swirl *
        Math.min(
          top * CIRCLING_SPEED * Math.max(0, 1 - Math.max(0, excess) / (range * CIRCLING_BAND)),
          Math.sqrt(hull.acceleration * drive[unit] * THRUSTER_SHARE * CIRCLING_EFFORT * distance),
          hull.turnPerTick * drive[unit] * TICKS_PER_SECOND * CIRCLING_EFFORT * distance,
          Math.sqrt(top * top - inward * inward),
        );
  setDesiredVelocity(
    battle,
    unit,
    towardX * inward - towardY * circling,
    towardY * inward + towardX * circling,
    top,
  );
}

/** A run ends at this share of the preferred range, or sooner if the ship could not turn away in time. */
const BREAK_SHARE = 0.4;
/** The ship comes round again at this multiple of that range, or after this long. */
const RUN_UP = 1.3;
const LONGEST_BREAK = ticksIn(5);

/** Flies at the target with guns firing, breaks off close to it, gains distance, and comes round again. */
function makeRun(
  battle: Battle,
  unit: number,
  hull: Hull,
  enemy: number,
  towardX: number,
  towardY: number,
  gap: number,
): void {
  const { state } = battle;
  const { vx, vy, drive, breakUntil } = battle.units;
  const closing = (vx[unit] - vx[enemy]) * towardX + (vy[unit] - vy[enemy]) * towardY;
  const width = hull.radius + hullOfUnit(battle, enemy).radius + CLEARANCE;
  const secondsToClear = Math.sqrt((2 * width) / (hull.acceleration * drive[unit] * THRUSTER_SHARE + 1e-9));
  const toClear = hull.radius + closing * secondsToClear * 0.8;
  // A ship that is too fast for its thrusters slows, so that it can fire and still turn away.
  const safe =
    (hull.longestRange * 0.6) / secondsToClear +
    stoppableSpeed(battle, unit, hull, Math.max(0, gap - hull.longestRange));
  const top = Math.min(hull.speed * drive[unit], safe);
  if (state.tick >= breakUntil[unit]) {
    const isTooNear = hull.battery.keepOut > 0 && gap < keepOutOf(battle, unit, hull);
    const isClose =
      gap < Math.max(hull.preferredRange * BREAK_SHARE, Math.min(toClear, hull.longestRange * 0.6));
    // On the tail of a ship that it does not overtake, there is nothing to break off from.
    if (isTooNear || (isClose && (closing > top / 4 || gap < width)))
      breakUntil[unit] = state.tick + LONGEST_BREAK;
  } else if (closing < 0 && gap > Math.max(hull.preferredRange * RUN_UP, hull.longestRange * 0.7))
    breakUntil[unit] = 0;

  if (state.tick >= breakUntil[unit]) {
    setDesiredVelocity(battle, unit, towardX * top + vx[enemy] / 2, towardY * top + vy[enemy] / 2, top);
    return;
  }
  // It peels off to the side that it is already drifting to, and straightens out once it is past.
  const side = Math.sign(vy[unit] * towardX - vx[unit] * towardY) || battle.rules.swirl;
  const ahead = closing > 0 ? 0.35 : -1;
  setDesiredVelocity(
    battle,
    unit,
    (towardX * ahead - towardY * side) * top,
    (towardY * ahead + towardX * side) * top,
    top,
  );
}

/** Sets a ship's desired velocity so as to fight an enemy, or to find one that it cannot see. */
export function attack(battle: Battle, unit: number, hull: Hull, enemy: number): void {
  const { x, y, scoredAt, target } = battle.units;
  const distance = length(x[enemy] - x[unit], y[enemy] - y[unit]) + 1e-9;
  const gap = distance - hullOfUnit(battle, enemy).radius;
  noteProgress(battle, unit, gap);
  if (gap > Math.max(hull.longestRange, hull.preferredRange) * 1.2) scoredAt[unit] = battle.state.tick;
  // A fighter whose runs hit nothing settles down to aim.
  const runs = hull.makesRuns && target[unit] >= 0 && patienceOf(battle, unit, hull) === 1;
  (runs ? makeRun : circle)(
    battle,
    unit,
    hull,
    enemy,
    (x[enemy] - x[unit]) / distance,
    (y[enemy] - y[unit]) / distance,
    gap,
  );
}
