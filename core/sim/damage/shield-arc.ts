/** A shield that covers only some directions. */
import { atan2, wrapAngle } from '../../math/trig';
import { hullOfUnit, type Battle } from '../battle';
import type { ShieldArc } from '../shield';

/** The angle from the middle of a unit's shield to a point on the table, as seen from the unit's centre. */
export function angleOffShield(
  { units }: Battle,
  unit: number,
  arc: ShieldArc,
  x: number,
  y: number,
): number {
  return wrapAngle(atan2(y - units.y[unit], x - units.x[unit]) - units.heading[unit] - arc.facing);
}

/**
 * Whether a unit's shield is in the way of some damage, which then delays its recharge. The point is where a shot
 * meets the hull, or the centre of a blast. Damage that comes from no point is always met.
 */
export function meetShield(battle: Battle, unit: number, x?: number, y?: number): boolean {
  const arc = hullOfUnit(battle, unit).shieldArc;
  if (!arc) return true;
  if (x !== undefined && y !== undefined && Math.abs(angleOffShield(battle, unit, arc, x, y)) >= arc.half)
    return false;
  battle.units.shieldHitAt[unit] = battle.state.tick;
  return true;
}

/** The tick from which the delay of a unit's shield is counted. */
export function shieldHitAt(battle: Battle, unit: number): number {
  const { units } = battle;
  return (hullOfUnit(battle, unit).shieldArc ? units.shieldHitAt : units.hurtAt)[unit];
}
