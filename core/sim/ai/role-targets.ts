/** The enemy that a gun's role makes it choose. */
import { layingRangeOf } from '../../content/definitions/mines';
import { ROLES } from '../../content/definitions/turret';
import { hullOfUnit, type Battle } from '../battle';
import { sees } from '../damage/environment';
import type { Gun } from '../gun';
import type { Hull } from '../hull';
import { REASON } from '../player/reasons';
import { ANY_HULL, withLabel } from '../sorts';
import { isInReach, leadUnit } from '../weapons/aim';
import { aim } from '../weapons/firing-solution';
import { isWorthMining } from '../weapons/mine-laying';
import { nearestAttacker } from './threats';
import { leavesAlone } from '../damage/sparing';

const PARENT_TARGET = ROLES.indexOf('parent-target');
const OFFENSE = ROLES.indexOf('offense');

/** Why the gun that chose last did so, and whether it passed over an enemy inside its minimum range. */
export const choice = { reason: REASON.idle, metTooNear: false };

export type Wanted = ((enemy: number) => boolean) | undefined;

/** The only enemies that the gun which is choosing will consider, if it is particular. */
let isWanted: Wanted;

export function reaches(battle: Battle, unit: number, gun: Gun, enemy: number): boolean {
  if ((isWanted && !isWanted(enemy)) || leavesAlone(battle, unit, enemy)) return false;
  if (gun.laid) return isWorthMining(battle, unit, gun, enemy) && sees(battle, unit, enemy);
  leadUnit(battle, unit, gun, enemy);
  choice.metTooNear ||= aim.tooNear && sees(battle, unit, enemy);
  return isInReach(battle, unit, gun) && sees(battle, unit, enemy);
}

export function because(why: number, target: number): number {
  choice.reason = target < 0 ? REASON.idle : why;
  return target;
}

function offenseTarget(battle: Battle, unit: number, hull: Hull, gun: Gun, within: number): number {
  const { enemies, units, state } = battle;
  const isReached = (enemy: number): boolean => reaches(battle, unit, gun, enemy);
  const priority =
    state.roster[unit].priorities?.find((each) => hull.guns[each.gun] === gun)?.labels.map(withLabel) ??
    gun.priority;
  for (const sort of priority) {
    const enemy = enemies.nearest(unit, within, sort, isReached);
    if (enemy >= 0) return because(REASON.priority, enemy);
  }
  if (priority.length > 0) return -1;
  const isLarge = (enemy: number): boolean =>
    hullOfUnit(battle, enemy).radius >= hull.radius && isReached(enemy);
  const own = units.target[unit];
  return because(
    REASON.large,
    own >= 0 && isLarge(own) ? own : enemies.nearest(unit, within, ANY_HULL, isLarge),
  );
}

function unitTarget(battle: Battle, unit: number, hull: Hull, gun: Gun, role: number): number {
  const { units, enemies, rules } = battle;
  const own = units.target[unit];
  if (gun.laid) {
    const isNear = (enemy: number): boolean => reaches(battle, unit, gun, enemy);
    return because(
      REASON.laying,
      enemies.nearest(unit, layingRangeOf(gun.weapon) + rules.largest, ANY_HULL, isNear),
    );
  }
  if (gun.fixed && hull.mobile && own >= 0 && (!isWanted || isWanted(own))) {
    // The ship turns to bring a fixed gun to bear, so only the range counts.
    leadUnit(battle, unit, gun, own);
    if (aim.inRange) return because(REASON.parent, own);
  }
  const within = gun.range + hull.gunSpan + rules.largest;
  const chosen =
    role === OFFENSE
      ? offenseTarget(battle, unit, hull, gun, within)
      : role === PARENT_TARGET
        ? -1
        : because(REASON.attacker, nearestAttacker(battle, unit, gun, within, reaches));
  if (chosen >= 0) return chosen;
  if (role !== OFFENSE && own >= 0 && reaches(battle, unit, gun, own)) return because(REASON.parent, own);
  const enemy = enemies.nearest(unit, within, ANY_HULL, (each) => reaches(battle, unit, gun, each));
  // A hulk, or a neutral that the ship is ordered to attack, is not among its enemies.
  return enemy < 0 && role === OFFENSE && own >= 0 && reaches(battle, unit, gun, own)
    ? because(REASON.parent, own)
    : because(REASON.nearest, enemy);
}

/** What a gun's role makes it choose, among the enemies that pass a test. */
export function targetAmong(
  battle: Battle,
  unit: number,
  hull: Hull,
  gun: Gun,
  role: number,
  wanted: Wanted,
): number {
  isWanted = wanted;
  const target = unitTarget(battle, unit, hull, gun, role);
  isWanted = undefined;
  return target;
}
