import { distance, type Circle, type Point } from '../math/vector';
import type { Deploy } from './elements/deploy';
import type { Scenario } from './elements/scenario';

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
