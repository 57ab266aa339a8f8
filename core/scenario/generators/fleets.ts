/** Filling a fleet to a budget, and laying it out. */
import type { Random } from '../../math/random';
import { distance } from '../../math/vector';
import { wholeDegrees } from '../editing/document';
import type { Pose } from '../editing/edits';
import { formationPoses, spacingFor } from '../editing/formations';
import { drawOne } from './draw';
import type { Warship } from './warships';

export function fleetCost(fleet: readonly Warship[]): number {
  return fleet.reduce((sum, { cost }) => sum + cost, 0);
}

/**
 * Adds to a leader, until the whole is as near the budget as the cheapest ship allows or has `most` ships.
 * `ships` are cheapest first. Each is drawn from the dearer half of what can still be paid for, which
 * gives a few large ships and a screen. The leader stays first, and the rest follow by cost.
 */
export function fillFleet(
  random: Random,
  leader: Warship,
  ships: readonly Warship[],
  budget: number,
  most: number,
): Warship[] {
  const rest: Warship[] = [];
  let left = budget - leader.cost;
  while (rest.length + 1 < most && left > ships[0].cost / 2) {
    const ship = drawOne(random, dearerHalf(within(ships, left)));
    rest.push(ship);
    left -= ship.cost;
  }
  return [leader, ...rest.sort((a, b) => b.cost - a.cost)];
}

export function dearerHalf(ships: readonly Warship[]): Warship[] {
  return ships.slice(Math.floor(ships.length / 2));
}

/** The ships that cost no more than some points, or else the cheapest. */
export function within(ships: readonly Warship[], points: number): Warship[] {
  return ships.filter(({ cost }) => cost <= Math.max(points, ships[0].cost));
}

const LARGEST_WEDGE = 5;

export function toTens(value: number): number {
  return Math.round(value / 10) * 10 + 0;
}

/** A place in round numbers for each ship, with none touching another. */
export function layOutFleet(fleet: readonly Warship[], at: Pose): Pose[] {
  const spacing = spacingFor(Math.max(...fleet.map(({ radius }) => radius)));
  return formationPoses(fleet.length > LARGEST_WEDGE ? 'box' : 'wedge', fleet.length, spacing, at).map(
    ({ x, y, heading }) => ({ x: toTens(x), y: toTens(y), heading: wholeDegrees(heading) }),
  );
}

/** How far a fleet that is laid out reaches from where it is put. */
export function fleetReach(fleet: readonly Warship[]): number {
  const origin = { x: 0, y: 0, heading: 0 };
  return Math.max(...layOutFleet(fleet, origin).map((pose, i) => distance(pose, origin) + fleet[i].radius));
}
