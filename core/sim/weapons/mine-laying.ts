import { layingRangeOf } from '../../content/definitions/mines';
import { weaponTraitsOf } from '../../content/definitions/weapon-kinds';
import { memoize } from '../../memoize';
import { gapTo, type Battle } from '../battle';
import { TICKS_PER_DECISION } from '../clock';
import type { Gun } from '../gun';
import type { Rules } from '../rules';
import { placeMuzzle } from './aim';
import { aim } from './firing-solution';
import { spacingOf } from './flights/laid';

/** Whether a battle can have mines, which may also be what some shot splits into. */
export const laysMines = memoize(({ hulls }: Rules) =>
  hulls.some(({ guns }) => guns.some(({ laid, payload }) => laid || weaponTraitsOf(payload.weapon).laid)),
);

export function isWorthMining(battle: Battle, unit: number, gun: Gun, enemy: number): boolean {
  const gap = gapTo(battle, unit, enemy);
  return gap <= layingRangeOf(gun.weapon) && (gun.minRange === 0 || gap >= gun.minRange);
}

/** Whether to lay a mine where the muzzle is. Captains look at decisions, and keep clear of their side's own mines. */
export function isClearToLay(battle: Battle, unit: number, gun: Gun, mount: number): boolean {
  const { mounts, units, rules, state } = battle;
  placeMuzzle(battle, unit, gun);
  if (mounts.burstLeft[mount] > 0) return true;
  if (state.tick % TICKS_PER_DECISION !== 1) return false;
  const isOwn = (faction: number): boolean => rules.sides[faction] === rules.sides[units.faction[unit]];
  return battle.mineIndex.nearest(aim.muzzleX, aim.muzzleY, spacingOf(gun.weapon), isOwn) < 0;
}
