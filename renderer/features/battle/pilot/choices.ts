import { wrapAngle } from '../../../../core/math/trig';
import { distance, type Point } from '../../../../core/math/vector';
import { isMannable, isPlayable } from '../../../../core/sim/player/seats';
import { ACTIVE } from '../../../../core/sim/state';
import { isFoe, isFriend } from '../control/selecting/picking';
import type { Showing } from '../battle-view';
import { bearingTo, type Seat } from './seat';

/** The one after `current` in a list that goes round, or the first if it is not in the list. */
export function after(list: readonly number[], current: number, step = 1): number | undefined {
  const index = list.indexOf(current);
  return list.at(index < 0 ? 0 : (index + step) % list.length);
}

function least(units: readonly number[], cost: (unit: number) => number): number | undefined {
  let [best, lowest]: [number | undefined, number] = [undefined, Infinity];
  for (const unit of units) {
    const own = cost(unit);
    if (best === undefined || own < lowest) [best, lowest] = [unit, own];
  }
  return best;
}

export function isEnemy(showing: Showing, unit: number): boolean {
  return showing.frame.units.status[unit] === ACTIVE && isFoe(showing, unit);
}

export function enemiesByDistance(showing: Showing, { origin }: Seat): number[] {
  const gap = (unit: number): number => distance(showing.poseOf(unit), origin);
  return showing.present.filter((unit) => isEnemy(showing, unit)).sort((a, b) => gap(a) - gap(b));
}

/** How many metres farther off a ship may be for each radian that it is nearer to the line of sight. */
const METRES_PER_RADIAN = 3000;

/** What lies most nearly where the player looks. A neutral counts only when the look is right on it. */
export function aimedTarget(showing: Showing, { origin }: Seat, look: Point): number | undefined {
  const isNeutralUnder = (unit: number): boolean =>
    showing.frame.units.status[unit] === ACTIVE &&
    !isFriend(showing, unit) &&
    distance(showing.poseOf(unit), look) < showing.hullOf(unit).extent;
  return least(
    showing.present.filter((unit) => isEnemy(showing, unit) || isNeutralUnder(unit)),
    (unit) => {
      const at = showing.poseOf(unit);
      return (
        distance(at, look) +
        Math.abs(wrapAngle(bearingTo(origin, at) - bearingTo(origin, look))) * METRES_PER_RADIAN
      );
    },
  );
}

export function canFly({ rules, frame: { units } }: Showing, unit: number): boolean {
  return isPlayable({ rules, units }, unit);
}

/** The numbers of the guns on a unit that the player can work. */
export function turretsOn(showing: Showing, unit: number): number[] {
  const state = { rules: showing.rules, units: showing.frame.units, mounts: showing.frame.mounts };
  return [...showing.hullOf(unit).guns.keys()].filter((gun) => isMannable(state, unit, gun));
}

export function hasTurret(showing: Showing, unit: number): boolean {
  return turretsOn(showing, unit).length > 0;
}

/** The most fun to fly: a whole, nimble ship with guns in its nose, or failing that any that is armed. */
export function bestToFly(showing: Showing): number | undefined {
  return least(
    showing.present.filter((unit) => canFly(showing, unit)),
    (unit) => {
      const { guns, turnPerTick } = showing.hullOf(unit);
      const rank = guns.some(({ fixed, guided }) => fixed && !guided) ? 0 : guns.length > 0 ? 1 : 2;
      return rank - Math.min(0.9, turnPerTick * showing.conditionOf(unit));
    },
  );
}

/** The ship with the most turrets to choose from, or failing that a station or a base. */
export function bestToRide(showing: Showing): number | undefined {
  return least(
    showing.present.filter((unit) => hasTurret(showing, unit)),
    (unit) => Number(!showing.hullOf(unit).mobile) + 1 / turretsOn(showing, unit).length,
  );
}
