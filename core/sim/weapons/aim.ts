import { contains, rayToPolygon } from '../../math/polygon';
import { atan2, wrapAngle } from '../../math/trig';
import { hullOfUnit, type Battle } from '../battle';
import { TICK } from '../clock';
import type { Gun } from '../gun';
import { aim } from './firing-solution';
import { leadTime } from './flights';

/** The circle within which a shot brings a missile down. */
export const MISSILE_RADIUS = 8;
const LIKELY_SHARE_OF_RADIUS = 0.5;

export function placeMuzzle({ units, sines, cosines }: Battle, unit: number, gun: Gun): void {
  aim.muzzleX = units.x[unit] + gun.x * cosines[unit] - gun.y * sines[unit];
  aim.muzzleY = units.y[unit] + gun.x * sines[unit] + gun.y * cosines[unit];
}

/** Fills the first half of `aim` for a point that moves. A shot carries its ship's velocity, so only the difference counts. */
function lead(
  battle: Battle,
  unit: number,
  gun: Gun,
  atX: number,
  atY: number,
  atVx: number,
  atVy: number,
  radius: number,
): void {
  const { units } = battle;
  placeMuzzle(battle, unit, gun);
  let x = (aim.x = atX - aim.muzzleX);
  let y = (aim.y = atY - aim.muzzleY);
  const vx = (aim.vx = atVx - units.vx[unit]);
  const vy = (aim.vy = atVy - units.vy[unit]);
  const time = leadTime(gun, aim);
  if (time < Infinity) {
    aim.x = x += vx * time;
    aim.y = y += vy * time;
  }
  aim.distance = Math.sqrt(x * x + y * y);
  aim.inRange = time < Infinity;
  aim.tolerance = gun.guided ? gun.cone : ((radius + gun.fuse) * LIKELY_SHARE_OF_RADIUS) / (aim.distance + 1);
}

/** Leads a unit by the shot's time of flight, and finds whether its hull is in range. */
export function leadUnit(battle: Battle, unit: number, gun: Gun, target: number): void {
  const { units } = battle;
  const { heart, extent, radius, outline } = hullOfUnit(battle, target);
  const s = battle.sines[target];
  const c = battle.cosines[target];
  lead(
    battle,
    unit,
    gun,
    units.x[target] + heart.x * c - heart.y * s,
    units.y[target] + heart.x * s + heart.y * c,
    units.vx[target],
    units.vy[target],
    radius,
  );
  // Range runs to the outline, which needs a ray only when the target straddles a limit.
  let toHull = aim.distance;
  const straddlesLeast = gun.minRange > 0 && toHull - 2 * extent < gun.minRange;
  if (straddlesLeast || (toHull > gun.range && toHull - 2 * extent <= gun.range)) {
    const alongX = aim.x * c + aim.y * s;
    const alongY = aim.y * c - aim.x * s;
    const fromX = heart.x - alongX;
    const fromY = heart.y - alongY;
    const isInside = straddlesLeast && contains(outline, fromX, fromY);
    toHull *= isInside ? 0 : rayToPolygon(outline, fromX, fromY, alongX, alongY);
  }
  aim.tooNear = toHull < gun.minRange;
  aim.inRange &&= toHull <= gun.range && !aim.tooNear;
}

export function leadMissile(battle: Battle, unit: number, gun: Gun, row: number): void {
  const { x, y, vx, vy } = battle.missiles;
  lead(battle, unit, gun, x[row], y[row], vx[row], vy[row], 2 * MISSILE_RADIUS);
  aim.tooNear = aim.distance < gun.minRange;
  aim.inRange &&= aim.distance <= gun.range && !aim.tooNear;
}

/** Fills the rest of `aim`, after one of the two above. */
export function findSwing({ units }: Battle, unit: number, gun: Gun): void {
  aim.swing = wrapAngle(atan2(aim.y, aim.x) - units.heading[unit] - gun.facing);
  aim.drift =
    ((aim.x * aim.vy - aim.y * aim.vx) * TICK) / (aim.distance * aim.distance + 1) - units.spin[unit];
}

export function solveAim(battle: Battle, unit: number, gun: Gun, target: number): void {
  leadUnit(battle, unit, gun, target);
  findSwing(battle, unit, gun);
}

/** Whether what was last led is in range and within the gun's arc. */
export function isInReach(battle: Battle, unit: number, gun: Gun): boolean {
  if (!aim.inRange || gun.halfArc >= Math.PI) return aim.inRange;
  // Most targets are well inside the arc, which a dot product shows without the angle.
  const s = battle.sines[unit];
  const c = battle.cosines[unit];
  const along = (aim.x * c + aim.y * s) * gun.facingCosine + (aim.y * c - aim.x * s) * gun.facingSine;
  if (along >= aim.distance * gun.arcCosine) return true;
  findSwing(battle, unit, gun);
  return Math.abs(aim.swing) <= gun.halfArc + aim.tolerance;
}
