import { gapTo, hullOfUnit, type Battle } from '../../battle';
import type { Hull } from '../../hull';
import { ARMED, largerThan } from '../../sorts';
import { sideSees } from '../../sensors/sight';
import { hasLeftItsPlace, keepBeside } from './beside';

/** How far from its ward's hull it waits. */
const STATION_GAP = 250;
/** It leaves that place for an enemy that is this near to its ward, or would be in its range from there. */
const GUARDED = 600;

/** Stays by the nearest larger friend, between it and the nearest enemy, and fights what comes close. */
export function steerScreen(battle: Battle, unit: number, hull: Hull): boolean {
  const { units, enemies } = battle;
  if (hasLeftItsPlace(battle, unit)) return false;
  const ward = enemies.nearestFriend(unit, Infinity, largerThan(hull.radius), () => true);
  if (ward < 0 || units.finishing[unit]) return false;
  const target = units.target[unit];
  const watch = Math.max(GUARDED, STATION_GAP + hull.longestRange) + hullOfUnit(battle, ward).radius;
  if (target >= 0 && units.gunsLeft[unit] > 0 && gapTo(battle, ward, target) <= watch) return false;
  const threat = enemies.nearest(ward, Infinity, ARMED);
  const isKnown = threat >= 0 && sideSees(battle, units.faction[unit], threat);
  keepBeside(battle, unit, hull, ward, isKnown ? threat : units.sought[unit], STATION_GAP);
  return true;
}
