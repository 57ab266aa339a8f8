/** A weapon with a `priority` fires only at what that lists, and its captain seeks those out. */
import { hullOfUnit, type Battle } from '../battle';
import type { Gun } from '../gun';
import type { Hull } from '../hull';
import type { Sort } from '../sorts';
import { orderOf } from './orders';

export function isListed(battle: Battle, sorts: readonly Sort[], enemy: number): boolean {
  const hull = hullOfUnit(battle, enemy);
  return sorts.some((sort) => sort.has(hull));
}

/** With nothing that it lists left among the enemy, a gun fires like any other, so that the battle can end. */
export function isSaving({ enemies }: Battle, unit: number, { savesFor }: Gun): boolean {
  return savesFor.some((sort) => enemies.nearest(unit, Infinity, sort) >= 0);
}

/** The unit that a ship is told to attack, or -1. That overrules what its weapons list. */
export function orderedTarget(battle: Battle, unit: number): number {
  const { ordered } = battle.units;
  return ordered[unit] >= 0 && orderOf(battle, unit)?.tag === 'attack' ? ordered[unit] : -1;
}

/** Whether a captain should look up from the enemy that it is fighting, for one that its guns are saved for. */
export function wantsListed(battle: Battle, { battery }: Hull, enemy: number): boolean {
  return battery.savesFor.length > 0 && !isListed(battle, battery.savesFor, enemy);
}

/** The gun that saves its shots, if the ship should turn that one to its target and not its broadside. */
export function spinalGunOf(battle: Battle, unit: number, { battery, guns }: Hull): Gun | undefined {
  const { spinal } = battery;
  if (!spinal) return undefined;
  const { mounts, units } = battle;
  const mount = units.firstMount[unit] + guns.indexOf(spinal);
  const isUsable = mounts.working[mount] === 1 && mounts.ammo[mount] !== 0 && mounts.drained[mount] === 0;
  const enemy = units.target[unit];
  return isUsable &&
    enemy >= 0 &&
    (mounts.target[mount] === enemy || isListed(battle, spinal.savesFor, enemy))
    ? spinal
    : undefined;
}
