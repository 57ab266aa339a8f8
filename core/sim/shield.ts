/** A hull's shield, if that has an arc. */
import type { UnitType } from '../content/definitions/ship';
import { radians, wrapAngle } from '../math/trig';
import { fireAlong, type Gun } from './gun';

/** In radians, clockwise from the nose. */
export interface ShieldArc {
  facing: number;
  /** How far it reaches to either side of its facing. */
  half: number;
}

/** Nothing for a shield that goes all the way round, or for none. */
export function shieldArcOf({ shield }: UnitType): ShieldArc | undefined {
  return shield.capacity > 0 && shield.arc < 360
    ? { facing: wrapAngle(radians(shield.facing)), half: radians(shield.arc / 2) }
    : undefined;
}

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
