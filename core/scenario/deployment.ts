import { distance, type Circle, type Point } from '../math/vector';
import type { Deploy } from './elements/deploy';
import type { Scenario } from './elements/scenario';

const LEAST_RADIUS = 100;
/** Ships that cover more of their zone than this can hardly be moved past each other. */
const FULLEST = 1 / 4;

/** The radius of the smallest zone in which some ships can be arranged. */
export function leastRadiusFor(ships: readonly { radius: number }[]): number {
  const covered = ships.reduce((sum, { radius }) => sum + radius * radius, 0);
  return Math.max(LEAST_RADIUS, Math.ceil(Math.sqrt(covered / FULLEST)));
}

export function zonesOf({ deploys }: Pick<Scenario, 'deploys'>, faction: string | undefined): Deploy[] {
  return deploys.filter((zone) => zone.faction === faction);
}

/** A ship whose centre starts in a zone of its faction is one that the player may arrange. */
export function startsIn(zone: Circle, ship: Point): boolean {
  return distance(zone, ship) <= zone.radius;
}

/** How far a ship sticks out of a zone. It is 0 or less when the ship is wholly inside. */
export function overhangOf(zone: Circle, ship: Circle): number {
  return distance(zone, ship) + ship.radius - zone.radius;
}
