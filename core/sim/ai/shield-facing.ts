/** How a ship whose shield has an arc turns it toward the enemy. */
import { radians, wrapAngle } from '../../math/trig';
import { gapTo, hullOfUnit, type Battle } from '../battle';
import type { ShieldArc } from '../damage/shield-arc';
import { fireAlong, type Gun } from '../gun';
import type { Hull } from '../hull';

/** The share of its best fire that a ship must keep, for it to turn its shield to the enemy. */
const FIRE_KEPT = 0.6;
/** Bearings are tried this far apart, and no nearer than this to the edge of the arc. */
const STEP = radians(15);

/** The direction off the nose in which to keep an enemy: under the shield if enough guns bear there, else `broadside`. */
export function shieldedBroadside(
  guns: readonly Gun[],
  { facing, half }: ShieldArc,
  broadside: number | undefined,
): number {
  if (broadside === undefined) return facing;
  const bearings = [facing];
  for (let off = STEP; off <= half - STEP; off += STEP) bearings.push(facing + off, facing - off);
  for (const gun of guns) if (Math.abs(wrapAngle(gun.facing - facing)) < half) bearings.push(gun.facing);
  const fire = bearings.map((bearing) => fireAlong(guns, bearing));
  const best = fire.reduce((a, b) => Math.max(a, b));
  return best >= fireAlong(guns, broadside) * FIRE_KEPT ? wrapAngle(bearings[fire.indexOf(best)]) : broadside;
}

/** Whether a ship should turn its shield to an enemy already, because the enemy outranges it. */
export function isOutranged(battle: Battle, unit: number, hull: Hull, enemy: number): boolean {
  return (
    hull.shieldArc !== undefined && gapTo(battle, enemy, unit) < hullOfUnit(battle, enemy).longestRange * 1.1
  );
}
