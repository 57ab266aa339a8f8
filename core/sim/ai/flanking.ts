/** A ship that is fast enough works round to the side that its enemy's shield leaves open. */
import { radians } from '../../math/trig';
import { clamp, length } from '../../math/vector';
import { gapTo, hullOfUnit, type Battle } from '../battle';
import { TICKS_PER_SECOND } from '../clock';
import { angleOffShield } from '../damage/shield-arc';
import type { Hull } from '../hull';
import { setDesiredVelocity, stoppableSpeed, THRUSTER_SHARE } from '../navigation/helm';
import { sightRange } from '../sensors/sight';

/** A shield with less than this share left is quicker to break than to go round. */
const WORTH_AVOIDING = 0.15;
/** How far past the edge of the shield counts as open, and how wide the opening must be to either side. */
const MARGIN = radians(20);
/** It goes round at this share of its preferred range, where the way is shorter. */
const CLOSE_IN = 0.75;
/** It starts to go round at this multiple of that distance. */
const START = 2;
/** The slowest, in radians a second, at which going round is worth the time. */
const SLOWEST = radians(3);

function orbitOf(
  battle: Battle,
  unit: number,
  hull: Hull,
  enemy: number,
): { gap: number; speed: number; rate: number } {
  const drive = battle.units.drive[unit];
  const farthest = Math.min(hull.preferredRange, sightRange(battle, unit, enemy));
  const gap = Math.max(farthest * CLOSE_IN, hull.radius + 60);
  const radius = gap + hullOfUnit(battle, enemy).radius;
  const speed = Math.min(hull.speed * drive, Math.sqrt(hull.acceleration * drive * THRUSTER_SHARE * radius));
  return { gap, speed, rate: speed / radius };
}

/** The angle from the middle of the enemy's open side to the ship, or nothing when it cannot or need not get there. */
function angleOffOpening(battle: Battle, unit: number, hull: Hull, enemy: number): number | undefined {
  const { units } = battle;
  const theirs = hullOfUnit(battle, enemy);
  const arc = theirs.shieldArc;
  if (!arc || arc.half > Math.PI - MARGIN || units.shield[enemy] < theirs.shield * WORTH_AVOIDING)
    return undefined;
  if (units.gunsLeft[unit] === 0 || hull.type.tactics.role === 'artillery') return undefined;
  const { rate } = orbitOf(battle, unit, hull, enemy);
  const theirRate = theirs.turnPerTick * units.drive[enemy] * TICKS_PER_SECOND;
  const isFaced = units.target[enemy] === unit && rate <= theirRate;
  if (isFaced || rate < SLOWEST || hull.speed * units.drive[unit] <= theirs.speed * units.drive[enemy])
    return undefined;
  const off = angleOffShield(battle, enemy, arc, units.x[unit], units.y[unit]);
  return off - (Math.sign(off) || battle.rules.swirl) * Math.PI;
}

function isOpen(battle: Battle, enemy: number, offOpening: number): boolean {
  const half = hullOfUnit(battle, enemy).shieldArc?.half ?? 0;
  return Math.abs(offOpening) < Math.max(Math.PI - half - MARGIN, MARGIN / 2);
}

/** Whether a ship faces its enemy's shield, and could get round it. */
export function wantsToFlank(battle: Battle, unit: number, hull: Hull, enemy: number): boolean {
  const off = angleOffOpening(battle, unit, hull, enemy);
  return off !== undefined && !isOpen(battle, enemy, off);
}

/** Replaces an attacker's desired velocity with one that takes it to the open side, and keeps it there. */
export function flank(battle: Battle, unit: number, hull: Hull, enemy: number): void {
  const { x, y, vx, vy, drive, breakUntil, scoredAt, cloaked } = battle.units;
  const { tick } = battle.state;
  const off = angleOffOpening(battle, unit, hull, enemy);
  if (off === undefined || tick < breakUntil[unit]) return;
  // From the open side a fighter makes its run, and a ship that hits nothing presses in, as they would anywhere.
  const isMissing = tick - scoredAt[unit] > hull.patience && !cloaked[unit];
  if (isMissing || (hull.makesRuns && isOpen(battle, enemy, off))) return;
  const orbit = orbitOf(battle, unit, hull, enemy);
  const excess = gapTo(battle, unit, enemy) - orbit.gap;
  if (excess > orbit.gap * (START - 1)) return;
  const distance = length(x[unit] - x[enemy], y[unit] - y[enemy]) + 1e-9;
  const [outX, outY] = [(x[unit] - x[enemy]) / distance, (y[unit] - y[enemy]) / distance];
  const outward = -Math.sign(excess) * stoppableSpeed(battle, unit, hull, Math.abs(excess));
  const toGo = stoppableSpeed(battle, unit, hull, Math.abs(off) * distance);
  const around = clamp(-Math.sign(off) * toGo, -orbit.speed, orbit.speed);
  setDesiredVelocity(
    battle,
    unit,
    vx[enemy] + outX * outward - outY * around,
    vy[enemy] + outY * outward + outX * around,
    hull.speed * drive[unit],
  );
}
