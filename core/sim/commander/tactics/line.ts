/** Keeping a squad in one line until the fight begins, so that no ship meets the enemy alone. */
import { clamp, distance, type Point } from '../../../math/vector';
import { meanByThreat, nearestEnemy, type Squad } from '../squads';
import { gapBetween, toughnessOf, type Ship } from '../view';
import type { Ask, Decision, GivenOrder, Tactic } from './tactic';

/** A ship leaves the line at this multiple of its preferred range, and all do once this share of their fire has. */
const BREAK_RANGE = 1.1;
const ENGAGED = 0.4;
/** An enemy is coming, or leaving, at these shares of its top speed. */
const COMING = 0.3;
const LEAVING = 0.5;
/** Metres from its place within which a ship stays where it is. */
const SLACK = 60;
/** Metres that a ship stands back for each metre of range above the mean, and at most for being fragile. */
const DEPTH_BY_RANGE = 0.5;
const DEPTH_BY_FRAGILITY = 100;
/** A line that advances makes for where it would be after this many seconds at its mean speed. */
const STRIDE = 4;

/** A squad that has yet to fight, and the way to the enemy that is nearest to it. */
export interface Approach {
  enemy: Ship;
  /** Of length 1. */
  toward: Point;
  /** The speed at which that enemy comes, as a share of its top speed. */
  closing: number;
}

export function isInRange(ship: Ship, squad: Squad): boolean {
  return gapBetween(ship, nearestEnemy(squad, ship)) < ship.hull.preferredRange * BREAK_RANGE;
}

/** Whether the enemy is already firing on friends outside the squad, who cannot wait for it to form up. */
function isNeeded({ ships, enemies }: Squad): boolean {
  const own = new Set(ships.map(({ unit }) => unit));
  const isBusy = ({ guns }: Ship): boolean => guns.some(({ target }) => target >= 0 && !own.has(target));
  return meanByThreat(enemies, (enemy) => Number(isBusy(enemy))) >= ENGAGED;
}

export function approachOf(squad: Squad): Approach | undefined {
  const { ships, enemies } = squad;
  if (ships.length < 2 || meanByThreat(ships, (ship) => Number(isInRange(ship, squad))) >= ENGAGED)
    return undefined;
  if (isNeeded(squad)) return undefined;
  const [enemy] = enemies;
  const apart = distance(squad, enemy) + 1e-9;
  const toward = { x: (enemy.x - squad.x) / apart, y: (enemy.y - squad.y) / apart };
  const closing = -(enemy.vx * toward.x + enemy.vy * toward.y) / (enemy.speed + 1e-9);
  // A line would never catch an enemy that is leaving.
  return closing < -LEAVING ? undefined : { enemy, toward, closing };
}

/** The order that takes a ship to a place, and keeps it there. */
export function orderToBeAt(ship: Ship, place: Point): GivenOrder {
  return distance(ship, place) < ship.hull.radius + SLACK ? { tag: 'hold' } : { tag: 'move', ...place };
}

/** Short guns stand ahead of long ones, and fragile ships behind tough ones. A line that advances leads them all on. */
export function placesInLine(squad: Squad, { toward }: Approach, lead: number): (ship: Ship) => Point {
  const depthOf = (ship: Ship): number => {
    const fragility = ship.threat / toughnessOf(ship) / (squad.threat / squad.toughness);
    return -DEPTH_BY_RANGE * ship.hull.preferredRange - DEPTH_BY_FRAGILITY * clamp(fragility - 1, -1, 1);
  };
  const middle = meanByThreat(squad.ships, depthOf);
  return (ship) => {
    const ahead = (ship.x - squad.x) * toward.x + (ship.y - squad.y) * toward.y;
    const step = depthOf(ship) - middle + lead - ahead;
    return { x: ship.x + toward.x * step, y: ship.y + toward.y * step };
  };
}

export function isComing({ closing }: Approach): boolean {
  return closing >= COMING;
}

/** How far ahead a line that advances makes for. */
export function strideOf({ ships }: Squad): number {
  return meanByThreat(ships, ({ speed }) => speed) * STRIDE;
}

function formLine(
  squad: Squad,
  approach: Approach,
  lead: number,
  why: Pick<Decision, 'task' | 'reason'>,
): Ask {
  const { toward, enemy } = approach;
  const placeOf = placesInLine(squad, approach, lead);
  const place = { x: squad.x + toward.x * lead, y: squad.y + toward.y * lead };
  return (ship) =>
    isInRange(ship, squad)
      ? undefined
      : { ...why, target: enemy.unit, place, order: orderToBeAt(ship, placeOf(ship)) };
}

export const advanceInLine: Tactic = ({ squad }) => {
  const approach = approachOf(squad);
  return approach && formLine(squad, approach, strideOf(squad), { task: 'advance', reason: 'together' });
};

/** An enemy that comes on at full speed strings itself out, and a line that waits can fight it a few ships at a time. */
export const holdLine: Tactic = ({ squad }) => {
  const approach = approachOf(squad);
  return approach && isComing(approach)
    ? formLine(squad, approach, 0, { task: 'hold', reason: 'coming' })
    : undefined;
};
