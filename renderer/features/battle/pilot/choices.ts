import { wrapAngle } from '../../../../core/math/trig';
import { distance, type Point } from '../../../../core/math/vector';
import { isMannable } from '../../../../core/sim/player/seats';
import { ACTIVE } from '../../../../core/sim/state';
import { isFoe, isFriend, isSensed } from '../control/selecting/picking';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { bearingTo, type Seat } from './seat';
import { cheapestUnit } from '../../../services/battle/view/best-to-fly';

/** The one after `current` in a list that goes round, or the first if it is not in the list. */
export function after(list: readonly number[], current: number, step = 1): number | undefined {
  const index = list.indexOf(current);
  return list.at(index < 0 ? 0 : (index + step) % list.length);
}

export function isEnemy(battleView: BattleView, unit: number): boolean {
  return battleView.frame.units.status[unit] === ACTIVE && isFoe(battleView, unit);
}

export function enemiesByDistance(battleView: BattleView, { origin }: Seat): number[] {
  const gap = (unit: number): number => distance(battleView.poseOf(unit), origin);
  return battleView.present
    .filter((unit) => isEnemy(battleView, unit) && isSensed(battleView, unit))
    .sort((a, b) => gap(a) - gap(b));
}

/** How many metres farther off a ship may be for each radian that it is nearer to the line of sight. */
const METRES_PER_RADIAN = 3000;

/** What lies most nearly where the player looks. A neutral counts only when the look is right on it. */
export function aimedTarget(battleView: BattleView, { origin }: Seat, look: Point): number | undefined {
  const isNeutralUnder = (unit: number): boolean =>
    battleView.frame.units.status[unit] === ACTIVE &&
    !isFriend(battleView, unit) &&
    distance(battleView.poseOf(unit), look) < battleView.hullOf(unit).extent;
  return cheapestUnit(
    battleView.present.filter(
      (unit) => isSensed(battleView, unit) && (isEnemy(battleView, unit) || isNeutralUnder(unit)),
    ),
    (unit) => {
      const at = battleView.poseOf(unit);
      return (
        distance(at, look) +
        Math.abs(wrapAngle(bearingTo(origin, at) - bearingTo(origin, look))) * METRES_PER_RADIAN
      );
    },
  );
}

/** The numbers of the guns on a unit that the player can work. */
export function turretsOn(battleView: BattleView, unit: number): number[] {
  const state = { rules: battleView.rules, units: battleView.frame.units, mounts: battleView.frame.mounts };
  return [...battleView.hullOf(unit).guns.keys()].filter((gun) => isMannable(state, unit, gun));
}

export function hasTurret(battleView: BattleView, unit: number): boolean {
  return turretsOn(battleView, unit).length > 0;
}

/** The ship with the most turrets to choose from, or failing that a station or a base. */
export function bestToRide(battleView: BattleView): number | undefined {
  return cheapestUnit(
    battleView.present.filter((unit) => hasTurret(battleView, unit)),
    (unit) => Number(!battleView.hullOf(unit).mobile) + 1 / turretsOn(battleView, unit).length,
  );
}
