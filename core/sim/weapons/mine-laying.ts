import { layingRangeOf } from '../../content/definitions/mines';
import { weaponTraitsOf } from '../../content/definitions/weapon-kinds';
import { memoize } from '../../memoize';
import { gapTo, hullOfUnit, type Battle } from '../battle';
import { TICKS_PER_DECISION } from '../clock';
import type { Gun } from '../gun';
import type { Rules } from '../rules';
import { placeMuzzle } from './aim';
import { aim } from './firing-solution';
import { spacingOf } from './flights/laid';
import { marginOf } from './projectiles';

/** Whether a battle can have mines, which may also be what some shot splits into. */
export const laysMines = memoize(({ hulls }: Rules) =>
  hulls.some(({ guns }) => guns.some(({ laid, payload }) => laid || weaponTraitsOf(payload.weapon).laid)),
);

export function isWorthMining(battle: Battle, unit: number, gun: Gun, enemy: number): boolean {
  const gap = gapTo(battle, unit, enemy);
  return gap <= layingRangeOf(gun.weapon) && (gun.minRange === 0 || gap >= gun.minRange);
}

/** Whether an enemy is flying toward a unit, or is a ship that has it for its target. */
function isComing(battle: Battle, unit: number, enemy: number): boolean {
  const { x, y, vx, vy, target } = battle.units;
  const closing = (x[unit] - x[enemy]) * vx[enemy] + (y[unit] - y[enemy]) * vy[enemy];
  return closing > 0 || (target[enemy] === unit && hullOfUnit(battle, enemy).mobile);
}

/** The second half of a rack is kept for an enemy that is coming, or is near enough to set a mine off. */
function isWorthAMine(battle: Battle, unit: number, { weapon }: Gun, mount: number): boolean {
  const { ammo, target } = battle.mounts;
  return (
    weapon.ammo === undefined ||
    ammo[mount] > weapon.ammo / 2 ||
    isComing(battle, unit, target[mount]) ||
    gapTo(battle, unit, target[mount]) <= marginOf(weapon, 0)
  );
}

/** Whether to lay a mine where the muzzle is. Captains look at decisions, and keep clear of their side's own mines. */
export function isClearToLay(battle: Battle, unit: number, gun: Gun, mount: number): boolean {
  const { mounts, units, rules, state } = battle;
  placeMuzzle(battle, unit, gun);
  if (mounts.burstLeft[mount] > 0) return true;
  if (state.tick % TICKS_PER_DECISION !== 1 || !isWorthAMine(battle, unit, gun, mount)) return false;
  const isOwn = (faction: number): boolean => rules.sides[faction] === rules.sides[units.faction[unit]];
  return battle.mineIndex.nearest(aim.muzzleX, aim.muzzleY, spacingOf(gun.weapon), isOwn) < 0;
}
