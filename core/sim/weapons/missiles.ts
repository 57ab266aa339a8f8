import type { Battle } from '../battle';
import type { Gun } from '../gun';
import { addRow } from '../table';
import { aim } from './firing-solution';
import { drawLaunchAngle } from './marksmanship';

export function idOfMissile(serial: number): string {
  return `shot:${serial}`;
}

/** The row of the missile with a serial, or -1 when it is gone. */
export function rowOfMissile({ missiles }: Battle, serial: number): number {
  let low = 0;
  let high = missiles.count;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (missiles.serial[middle] < serial) low = middle + 1;
    else high = middle;
  }
  return low < missiles.count && missiles.serial[low] === serial && missiles.life[low] > 0 ? low : -1;
}

/** Adds one round's projectiles to the table of missiles, at rest against their ship. `life` is in seconds. */
export function launchMissiles(battle: Battle, unit: number, gun: Gun, mount: number, life: number): void {
  const { missiles, units, mounts, state } = battle;
  for (let pellet = 0; pellet < gun.weapon.pellets; pellet++) {
    const row = addRow(missiles, missiles.x);
    missiles.x[row] = aim.muzzleX;
    missiles.y[row] = aim.muzzleY;
    missiles.vx[row] = units.vx[unit];
    missiles.vy[row] = units.vy[unit];
    missiles.life[row] = life;
    missiles.shooter[row] = unit;
    missiles.gun[row] = mount - units.firstMount[unit];
    missiles.serial[row] = ++state.missiles;
    missiles.heading[row] = drawLaunchAngle(battle, unit, gun, mount);
    missiles.pace[row] = 0;
    missiles.health[row] = gun.missileHealth;
    missiles.target[row] = gun.guided ? mounts.target[mount] : -1;
  }
}
