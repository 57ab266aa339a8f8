/** Drawing up fleets of any size and mix in ranks, and setting them against each other with none touching. */
import { cos, radians, sin } from '../../math/trig';
import { distance, meanOf, rotateAbout, type Circle, type Point } from '../../math/vector';
import { leastRadiusFor } from '../deployment';
import { wholeDegrees } from '../editing/document';
import type { Pose } from '../editing/edits';
import { spacingFor } from '../editing/formations';
import { toTens } from './fleets';
import type { Warship } from './warships';

/** A ship, and the number of its side. */
export interface Member {
  ship: Warship;
  side: number;
  /** Whether it is the base, or one of the convoy. */
  isCharge?: boolean;
  /** Whether it stands in the player's deployment zone. */
  deploys?: boolean;
}

/** `bound` is where it is ordered to fly, and `target` the id of what it is to attack. */
export type Placed = Member & Pose & { bound?: Point; target?: string };

/** Ships that face +x, with their front edge on x = 0 and their middle on y = 0. */
export interface Front {
  ships: Placed[];
  width: number;
}

/** How much wider than deep a fleet is drawn up. */
const BREADTH = 3;
const BETWEEN_FLEETS = 200;
/** How far a deployment zone reaches beyond the outermost of its ships. */
const ROOM_TO_DEPLOY = 400;

/** The first ships make the rear rank. Each rank grows from its middle outward, and its ends curve back. */
export function inRanks(members: readonly Member[]): Front {
  const roomOf = ({ ship }: Member): number => spacingFor(ship.radius);
  const widest = Math.sqrt(members.reduce((area, each) => area + roomOf(each) * roomOf(each), 0) * BREADTH);
  const ships: Placed[] = [];
  let [depth, width] = [0, 0];
  for (let next = 0; next < members.length;) {
    const rank: Placed[] = [];
    let [left, right, deepest] = [0, 0, 0];
    do {
      const room = roomOf(members[next]);
      const y = rank.length % 2 === 0 ? (right += room) - room / 2 : (left -= room) + room / 2;
      rank.push({ ...members[next++], x: 0, y, heading: 0 });
      deepest = Math.max(deepest, room);
    } while (next < members.length && right - left + roomOf(members[next]) <= widest);
    for (const each of rank) ships.push({ ...each, x: depth + deepest / 2, y: each.y - (left + right) / 2 });
    depth += deepest;
    width = Math.max(width, right - left);
  }
  // Sliding ships back by their distance from the middle makes a wedge, by too little to make any touch.
  return { ships: ships.map((each) => ({ ...each, x: each.x - depth - Math.abs(each.y) * 0.15 })), width };
}

export function abreast(fronts: readonly Front[]): Front {
  const width = fronts.reduce((sum, front) => sum + front.width + BETWEEN_FLEETS, -BETWEEN_FLEETS);
  let edge = -width / 2;
  const ships = fronts.flatMap((front) => {
    const middle = edge + front.width / 2;
    edge += front.width + BETWEEN_FLEETS;
    return front.ships.map((each) => ({ ...each, y: each.y + middle }));
  });
  return { ships, width };
}

/** Puts a front some way out from the origin, on a bearing, facing back. Places are in round numbers. */
export function facingIn({ ships }: Front, bearing: number, metres: number): Placed[] {
  const heading = bearing + 180;
  return ships.map((each) => {
    const { x, y } = rotateAbout({ x: each.x - metres, y: each.y }, { x: 0, y: 0 }, radians(heading));
    return { ...each, x: toTens(x), y: toTens(y), heading: wholeDegrees(heading) };
  });
}

/** The deployment zone for those of some ships that deploy, if any do. */
export function zoneAround(ships: readonly Placed[]): Circle | undefined {
  const own = ships.filter(({ deploys }) => deploys);
  if (own.length === 0) return undefined;
  const { x, y } = meanOf(own);
  const reach = own.reduce((most, each) => Math.max(most, distance(each, { x, y }) + each.ship.radius), 0);
  const radius = Math.max(reach, leastRadiusFor(own.map(({ ship }) => ship))) + ROOM_TO_DEPLOY;
  return { x: toTens(x), y: toTens(y), radius: toTens(radius) };
}

/** How far some ships reach along a direction, wherever in their zone they are deployed. It is at least 0. */
function reachAlong(ships: readonly Placed[], c: number, s: number): number {
  const zone = zoneAround(ships);
  const least = zone ? Math.max(0, zone.x * c + zone.y * s + zone.radius) : 0;
  return ships.reduce((most, { x, y, ship }) => Math.max(most, x * c + y * s + ship.radius), least);
}

/**
 * Sets fronts evenly round some ships, the first on `bearing`, with `gap` of open space before each.
 * They stand back until each fits its own sector, with `apart` between neighbours.
 */
export function encircling(
  middle: readonly Placed[],
  fronts: readonly Front[],
  bearing: number,
  gap: number,
  apart = gap,
): Placed[] {
  const [across, along] = [cos(Math.PI / fronts.length), sin(Math.PI / fronts.length)];
  const toFit = ({ ships }: Front): number =>
    (Math.max(reachAlong(ships, along, across), reachAlong(ships, along, -across)) + apart / 2) / along;
  const fitting = fronts.length < 3 ? 0 : Math.max(...fronts.map(toFit));
  return fronts.flatMap((front, i) => {
    const own = bearing + (360 * i) / fronts.length;
    const edge = reachAlong(middle, cos(radians(own)), sin(radians(own)));
    return facingIn(front, own, Math.max(edge + gap + reachAlong(front.ships, 1, 0), fitting));
  });
}
