import type { Battle } from '../../battle';
import type { Hull } from '../../hull';
import type { Sort } from '../../sorts';
import { hasLeftItsPlace, keepBeside } from './beside';

/** How far behind its friend's hull it keeps, which is well within the usual reach of an ability. */
const STATION_GAP = 250;

const FIGHTING_SHIPS: Sort = {
  key: '!',
  has: ({ armed, writtenRole }) => armed && writtenRole !== 'support',
};

/** The nearest friend that fights and is not a craft, or -1 when the fleet is gone. */
export function fleetOf({ enemies, units }: Battle, unit: number): number {
  const fights = (friend: number): boolean => !units.retreating[friend] && units.carrier[friend] < 0;
  return enemies.nearestFriend(unit, Infinity, FIGHTING_SHIPS, fights);
}

/** Stays with the fleet, behind the nearest ship that fights. */
export function steerSupport(battle: Battle, unit: number, hull: Hull): boolean {
  const friend = hasLeftItsPlace(battle, unit) ? -1 : fleetOf(battle, unit);
  if (friend >= 0) keepBeside(battle, unit, hull, friend, battle.units.sought[friend], -STATION_GAP);
  return friend >= 0;
}
