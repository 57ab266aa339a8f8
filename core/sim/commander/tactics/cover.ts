/** A ship that must recharge does so behind a rock or in a nebula, if that is about as near as the end of the enemy's range. */
import { distance, type Point } from '../../../math/vector';
import { bestOf } from '../best';
import { nearestEnemy } from '../squads';
import { gapBetween, type Ship, type View } from '../view';
import { orderToBeAt } from './line';
import { needsRecharge } from './recharge';
import type { Tactic } from './tactic';

/** A ship goes this many metres farther for cover than it would have to run. */
const DETOUR = 200;

/** Metres that a ship keeps from a rock, and goes into a nebula. */
const BERTH = 80;

function along(from: Point, to: Point, metres: number): Point {
  const share = metres / (distance(from, to) + 1e-9);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function hidingPlaces(ship: Ship, enemy: Ship, { rocks, nebulas }: Pick<View, 'rocks' | 'nebulas'>): Point[] {
  const { radius } = ship.hull;
  const behindRocks = rocks
    .filter((rock) => rock.radius > radius)
    .map((rock) => along(rock, enemy, -(rock.radius + radius + BERTH)));
  const inNebulas = nebulas.flatMap((nebula) => {
    const place = along(
      nebula,
      ship,
      Math.min(distance(nebula, ship), Math.max(0, nebula.radius - BERTH - radius)),
    );
    return distance(place, enemy) > nebula.sensorRange + radius ? place : [];
  });
  return [...behindRocks, ...inNebulas];
}

export const takeCover: Tactic = ({ squad, view }) => {
  if (view.rocks.length + view.nebulas.length === 0 || squad.ships.every(needsRecharge)) return undefined;
  return (ship) => {
    if (!needsRecharge(ship)) return undefined;
    const enemy = nearestEnemy(squad, ship);
    const gap = gapBetween(ship, enemy);
    const places = hidingPlaces(ship, enemy, view).filter((each) => gapBetween(each, enemy) >= gap - BERTH);
    const toSafety = enemy.hull.longestRange - gap;
    const place = bestOf(places, (each) => -distance(ship, each), -toSafety - DETOUR);
    return (
      place && {
        task: 'take-cover',
        reason: 'drained',
        place,
        order: orderToBeAt(ship, place),
      }
    );
  };
};
