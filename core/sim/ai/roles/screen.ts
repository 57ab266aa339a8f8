import { clamp } from '../../../math/vector';
import { gapTo, hullOfUnit, type Battle } from '../../battle';
import type { Hull } from '../../hull';
import { noteProgress } from '../../navigation/helm';
import { isPiloted } from '../../player/seats';
import { ARMED, largerThan } from '../../sorts';
import { sideSees } from '../../sensors/sight';
import { hasLeftItsPlace, keepBeside } from './beside';

/** How far from its ward's hull it waits. */
const STATION_GAP = 250;
/** It goes this far out to meet an enemy, and fights one that is this near to its ward or in its range from its place. */
const GUARDED = 600;
/** A ship that is a screen only by its guns looks no farther than this for a ward. */
const NEAR = 2000;

/** Waits beside a ward, toward the nearest armed enemy that its side sees. Returns how far it has to go. */
export function standBefore(battle: Battle, unit: number, hull: Hull, ward: number): number {
  const { units, enemies } = battle;
  units.scoredAt[unit] = battle.state.tick;
  const threat = enemies.nearest(ward, Infinity, ARMED);
  const isKnown = threat >= 0 && sideSees(battle, units.faction[unit], threat);
  return keepBeside(battle, unit, hull, ward, isKnown ? threat : units.sought[unit], STATION_GAP);
}

/** Fights its target from between that and its ward. Returns false if it makes runs, or can hit nothing from there. */
export function interpose(battle: Battle, unit: number, hull: Hull, ward: number): boolean {
  const { units, state } = battle;
  const enemy = units.target[unit];
  if (enemy < 0 || hull.makesRuns || !hullOfUnit(battle, enemy).armed) return false;
  const room = gapTo(battle, ward, enemy) - hullOfUnit(battle, ward).radius - hull.radius;
  if (room > GUARDED + hull.preferredRange || state.tick - units.scoredAt[unit] > hull.patience) return false;
  const gap = clamp(room - hull.preferredRange, clamp(room / 2, hull.radius, STATION_GAP), GUARDED);
  keepBeside(battle, unit, hull, ward, enemy, gap);
  noteProgress(battle, unit, gapTo(battle, unit, enemy));
  return true;
}

/** Unless its role is written, a screen stays only by a ship of the line that is on its way to the fight as well. */
function wardOf(battle: Battle, unit: number, hull: Hull): number {
  const { units, enemies } = battle;
  const sort = largerThan(hull.radius);
  if (hull.writtenRole) return enemies.nearestFriend(unit, Infinity, sort, () => true);
  const isAdvancing = (friend: number): boolean =>
    hullOfUnit(battle, friend).mobile &&
    hullOfUnit(battle, friend).place === 'line' &&
    units.sought[friend] >= 0 &&
    units.drive[friend] > 0 &&
    !units.holding[friend] &&
    !units.retreating[friend] &&
    (units.orderedAt[friend] < 0 || units.ordered[friend] >= 0) &&
    !isPiloted(battle, friend);
  return enemies.nearestFriend(unit, NEAR, sort, isAdvancing);
}

/** Stays by the nearest larger friend, between it and the nearest enemy, and fights what comes close. */
export function steerScreen(battle: Battle, unit: number, hull: Hull): boolean {
  const { units } = battle;
  if (hasLeftItsPlace(battle, unit) || units.finishing[unit]) return false;
  const ward = wardOf(battle, unit, hull);
  if (ward < 0) return false;
  const target = units.target[unit];
  const watch = Math.max(GUARDED, STATION_GAP + hull.longestRange) + hullOfUnit(battle, ward).radius;
  const isNear = target >= 0 && gapTo(battle, ward, target) <= watch;
  const isWardFighting =
    !hull.writtenRole && target >= 0 && gapTo(battle, ward, target) <= hullOfUnit(battle, ward).longestRange;
  if (units.gunsLeft[unit] > 0 && (isNear || isWardFighting)) return interpose(battle, unit, hull, ward);
  standBefore(battle, unit, hull, ward);
  return true;
}
