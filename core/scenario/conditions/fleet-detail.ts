import type { Fleet } from '../contexts/world';
import { outOf, type Progress } from './kind';

/** Such as "2 of 5 destroyed", for the debugger. */
export function fleetDetail(fleet: Fleet, count: number, what: string): string {
  if (fleet.total === 0) return 'none has arrived yet';
  return `${count} of ${fleet.total} ${what}${fleet.isArriving ? ', and more are on their way' : ''}`;
}

/** Whether a count takes in a whole fleet, which has arrived. */
export function isWhole(fleet: Fleet, count: number): boolean {
  return fleet.total > 0 && count === fleet.total && !fleet.isArriving;
}

/** How near a count is to taking in a whole fleet. Launched craft are counted apart, as they are everywhere. */
export function fleetProgress(fleet: Fleet, count: (some: Fleet) => number): Progress | undefined {
  const ships = fleet.withoutCraft();
  return outOf(count(ships), ships.total, fleet.total - count(fleet) - (ships.total - count(ships)));
}
