/** Quick turrets shoot enemy mines away. */
import { hullOfUnit, type Battle } from '../battle';
import type { Gun } from '../gun';
import { areHostile } from '../hostility';
import { isInReach, leadMissile } from '../weapons/aim';

/** Shots a second, under which a gun is too slow to spend on mines. */
const SLOWEST = 0.4;

function canSweep({ fixed, stopsMissiles, shotsPerSecond, weapon, savesFor }: Gun): boolean {
  const isThrifty = weapon.ammo !== undefined || savesFor.length > 0 || shotsPerSecond < SLOWEST;
  return stopsMissiles && !fixed && !isThrifty && weapon.damage * weapon.vsHull > 0;
}

/** The row of the nearest enemy mine that a gun can reach, or -1. Point defense takes one on whatever it fires. */
export function nearestMine(battle: Battle, unit: number, gun: Gun, isPointDefense: boolean): number {
  if (!(isPointDefense || canSweep(gun))) return -1;
  const { x, y, sight, faction } = battle.units;
  return battle.mineIndex.nearest(
    x[unit],
    y[unit],
    Math.min(sight[unit], gun.range + hullOfUnit(battle, unit).gunSpan),
    (layer) => areHostile(battle, faction[unit], layer),
    (row) => {
      leadMissile(battle, unit, gun, row);
      return isInReach(battle, unit, gun);
    },
  );
}
