import type { Battle } from '../../battle';
import { BADLY_HURT, worstShare } from '../../damage/stats';
import type { Hull } from '../../hull';
import { ANY_HULL, type Sort } from '../../sorts';
import { hasLeftItsPlace, keepBeside } from './beside';

/** How far behind its friend's hull it keeps, which is well within the usual reach of an ability. */
const STATION_GAP = 250;
/** It comes within this share of an ability's range of a friend that needs it. */
const SURE_REACH = 0.6;
/** It goes no farther than this to mend a friend. */
const FARTHEST_CALL = 5000;

const FIGHTING_SHIPS: Sort = {
  key: '!',
  has: ({ armed, place }) => armed && place !== 'support',
};

/** The nearest friend that fights and is not a craft, or -1 when the fleet is gone. */
export function fleetOf({ enemies, units }: Battle, unit: number): number {
  const fights = (friend: number): boolean => !units.retreating[friend] && units.carrier[friend] < 0;
  return enemies.nearestFriend(unit, Infinity, FIGHTING_SHIPS, fights);
}

/** Goes to the nearest friend that one of its abilities would mend. Returns whether there is one. */
function goToMend(battle: Battle, unit: number, hull: Hull): boolean {
  const { units, enemies } = battle;
  if (!units.commanded[unit]) return false;
  for (const { stat, range } of hull.mends) {
    const isInNeed = (friend: number): boolean =>
      friend !== unit && !units.retreating[friend] && worstShare(battle, friend, stat) < BADLY_HURT;
    const friend = enemies.nearestFriend(unit, FARTHEST_CALL, ANY_HULL, isInNeed);
    if (friend < 0) continue;
    const gap = Math.min(STATION_GAP, Math.max(1, range * SURE_REACH - hull.radius));
    keepBeside(battle, unit, hull, friend, units.sought[friend], -gap);
    return true;
  }
  return false;
}

/** Mends who needs it, and otherwise stays with the fleet, behind the nearest ship that fights. */
export function steerSupport(battle: Battle, unit: number, hull: Hull): boolean {
  // An unarmed ship cannot follow an order to attack that its carrier or its leader has.
  if (hull.armed && hasLeftItsPlace(battle, unit)) return false;
  const { units } = battle;
  if (units.orderedAt[unit] >= 0 && units.ordered[unit] >= 0) return false;
  if (goToMend(battle, unit, hull)) return true;
  const friend = fleetOf(battle, unit);
  // Unless its role is written, it stays where it is in peacetime.
  if (friend < 0 || (!hull.writtenRole && units.sought[friend] < 0)) return false;
  keepBeside(battle, unit, hull, friend, units.sought[friend], -STATION_GAP);
  return true;
}
