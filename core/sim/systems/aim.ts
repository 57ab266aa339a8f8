import { rayToPolygon } from '../../math/polygon';
import { atan2, wrapAngle } from '../../math/trig';
import { length } from '../../math/vector';
import { hullOfUnit, type Battle } from '../battle';
import type { Gun } from '../rules';

/** The last firing solution. It is shared, because one is worked out for every gun on every tick. */
export const aim = {
  muzzleX: 0,
  muzzleY: 0,
  /** Where the barrel must point, measured from the gun's facing. */
  swing: 0,
  /** How far off that a shot may be and still be likely to hit. */
  tolerance: 0,
  inRange: false,
};

/** Seconds until a shot meets a target at (x, y) that moves at (vx, vy), all relative to the gun. */
function timeToMeet(x: number, y: number, vx: number, vy: number, speed: number): number {
  const away = x * vx + y * vy;
  const squared = x * x + y * y;
  const root = away * away + (speed * speed - vx * vx - vy * vy) * squared;
  const rate = root < 0 ? 0 : Math.sqrt(root) - away;
  return rate > 0 ? squared / rate : Infinity;
}

const LIKELY_SHARE_OF_RADIUS = 0.5;

/** Fills `aim` for one gun and target, leading the target by the shot's time of flight. */
export function solveAim(battle: Battle, unit: number, gun: Gun, target: number): void {
  const { units, sines, cosines } = battle;
  const { weapon } = gun;
  const { heart, extent, radius, outline } = hullOfUnit(battle, target);
  const s = sines[target];
  const c = cosines[target];
  aim.muzzleX = units.x[unit] + gun.x * cosines[unit] - gun.y * sines[unit];
  aim.muzzleY = units.y[unit] + gun.x * sines[unit] + gun.y * cosines[unit];
  let x = units.x[target] + heart.x * c - heart.y * s - aim.muzzleX;
  let y = units.y[target] + heart.x * s + heart.y * c - aim.muzzleY;

  let catchable = true;
  if (weapon.kind !== 'beam') {
    // A shot carries its ship's velocity, so only the difference between the two ships' counts.
    const vx = units.vx[target] - units.vx[unit];
    const vy = units.vy[target] - units.vy[unit];
    const time = timeToMeet(x, y, vx, vy, weapon.speed);
    catchable = time < Infinity;
    if (catchable) {
      x += vx * time;
      y += vy * time;
    }
  }
  const distance = length(x, y);
  aim.swing = wrapAngle(atan2(y, x) - units.heading[unit] - gun.facing);
  aim.tolerance = (radius * LIKELY_SHARE_OF_RADIUS) / (distance + 1);

  // Range runs to the outline, which needs a ray only when the target straddles the limit.
  let toHull = distance;
  if (distance > weapon.range && distance - 2 * extent <= weapon.range) {
    const alongX = x * c + y * s;
    const alongY = y * c - x * s;
    toHull *= rayToPolygon(outline, heart.x - alongX, heart.y - alongY, alongX, alongY);
  }
  aim.inRange = catchable && toHull <= weapon.range;
}

/** Whether a gun could fire on a target from where its ship is now. */
export function canReach(battle: Battle, unit: number, gun: Gun, target: number): boolean {
  solveAim(battle, unit, gun, target);
  return aim.inRange && Math.abs(aim.swing) <= gun.halfArc + aim.tolerance;
}
