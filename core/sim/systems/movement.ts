import { atan2, wrapAngle } from '../../math/trig';
import { clamp, length } from '../../math/vector';
import { hullOfUnit, isActive, type Battle } from '../battle';
import { TICK, type Hull } from '../rules';
import { aim, solveAim } from './aim';
import { gapTo } from './targeting';

/** The share of a ship's acceleration that its thrusters give sideways and backward. */
export const THRUSTER_SHARE = 0.5;
/** A ship starts to bring its guns to bear at this multiple of their range. */
const ENGAGE_RANGE = 1.2;
const DRIFTING_SPEED = 1;

/** How far a ship wants to turn: to bring its guns to bear when it must, and otherwise to where it is going. */
function wantedTurn(battle: Battle, unit: number, hull: Hull): number {
  const { x, y, wishX, wishY, heading, target } = battle.units;
  const enemy = target[unit];
  if (
    hull.broadside !== undefined &&
    isActive(battle, enemy) &&
    gapTo(battle, unit, enemy) < hull.longestRange * ENGAGE_RANGE
  ) {
    if (!hull.leadGun) return atan2(y[enemy] - y[unit], x[enemy] - x[unit]) - hull.broadside - heading[unit];
    solveAim(battle, unit, hull.leadGun, enemy);
    return aim.swing;
  }
  return length(wishX[unit], wishY[unit]) < DRIFTING_SPEED
    ? 0
    : atan2(wishY[unit], wishX[unit]) - heading[unit];
}

/** Ships turn at their rate and thrust toward the velocity that their crews wish for. */
export function move(battle: Battle): void {
  const { sines, cosines } = battle;
  const { x, y, vx, vy, wishX, wishY, heading, spin, throttle } = battle.units;
  // Every ship decides its turn before any has moved, so that file order gives no advantage.
  for (const unit of battle.active) {
    const hull = hullOfUnit(battle, unit);
    if (hull.mobile)
      spin[unit] = clamp(wrapAngle(wantedTurn(battle, unit, hull)), -hull.turnPerTick, hull.turnPerTick);
  }
  for (const unit of battle.active) {
    const hull = hullOfUnit(battle, unit);
    if (!hull.mobile) continue;
    x[unit] += vx[unit] * TICK;
    y[unit] += vy[unit] * TICK;
    heading[unit] = wrapAngle(heading[unit] + spin[unit]);

    const changeX = wishX[unit] - vx[unit];
    const changeY = wishY[unit] - vy[unit];
    const ahead = changeX * cosines[unit] + changeY * sines[unit];
    const aside = changeY * cosines[unit] - changeX * sines[unit];
    const needed = length(ahead > 0 ? ahead : ahead / THRUSTER_SHARE, aside / THRUSTER_SHARE);
    const available = hull.acceleration * TICK;
    const share = needed > available ? available / needed : 1;
    vx[unit] += changeX * share;
    vy[unit] += changeY * share;
    throttle[unit] = ahead > 0 && available > 0 ? (ahead * share) / available : 0;
  }
}
