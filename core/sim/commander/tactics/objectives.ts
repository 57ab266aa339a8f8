/** What ships do for the objectives while they have no fight on their hands. `../aims.ts` sways their choice of targets. */
import { distance, length } from '../../../math/vector';
import { bestOf } from '../best';
import type { Ship } from '../view';
import type { FleetTactic } from './tactic';

/** A ship goes this share of the way from a region's edge to its middle. */
const WELL_INSIDE = 0.5;
/** Among more wards than this, a ship does not look for the nearest. */
const MOST_WARDS = 16;

export const reachGoal: FleetTactic = ({ aims, isBusy }) => {
  if (aims.goals.size === 0) return undefined;
  return (ship) => {
    const goal = aims.goals.get(ship.unit);
    if (!goal || (isBusy(ship) && !aims.wards.has(ship.unit))) return undefined;
    const place = { x: goal.x, y: goal.y };
    const isInside = distance(ship, goal) <= goal.radius * WELL_INSIDE;
    return {
      task: isInside ? 'hold' : 'advance',
      reason: 'place',
      place,
      order: isInside ? { tag: 'hold' } : { tag: 'move', ...place },
    };
  };
};

export const takePrize: FleetTactic = ({ aims, isBusy }) => {
  const target = [...aims.prizes].at(0);
  if (target === undefined) return undefined;
  return (ship) =>
    ship.threat === 0 || isBusy(ship)
      ? undefined
      : { task: 'capture', reason: 'prize', target, order: { tag: 'capture', target } };
};

/** Warships stay by a ward that is under way, or that the enemy is coming for. An enemy that sits still must be sought out. */
export const guardWard: FleetTactic = ({ view, aims, isBusy }) => {
  if (aims.wards.size === 0) return undefined;
  const own = new Set(view.own);
  const needsGuard = (ward: Ship): boolean => {
    // One that can fight and is the commander's goes with the fleet.
    if (own.has(ward) && ward.threat > 0 && ward.speed > 0 && !aims.goals.has(ward.unit)) return false;
    const isComing = ({ x, y, vx, vy, speed }: Ship): boolean =>
      vx * (ward.x - x) + vy * (ward.y - y) > (speed / 2) * distance(ward, { x, y });
    return (
      view.enemies.length === 0 || length(ward.vx, ward.vy) > ward.speed / 2 || view.enemies.some(isComing)
    );
  };
  const wards = [...aims.wards]
    .slice(0, MOST_WARDS)
    .flatMap((unit) => view.ships.get(unit) ?? [])
    .filter(needsGuard);
  return (ship) => {
    if (ship.threat === 0 || aims.wards.has(ship.unit) || isBusy(ship)) return undefined;
    const target = bestOf(wards, (ward) => -distance(ship, ward))?.unit;
    return target === undefined
      ? undefined
      : { task: 'guard', reason: 'protected', target, order: { tag: 'guard', target } };
  };
};
