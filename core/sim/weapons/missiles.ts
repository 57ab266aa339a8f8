import { cos, sin } from '../../math/trig';
import { length } from '../../math/vector';
import type { Battle } from '../battle';
import type { Gun } from '../gun';
import { addRow } from '../table';
import { aim } from './firing-solution';
import type { Origin } from './flights/flight';
import { drawLaunchAngle } from './marksmanship';
import type { Projectiles } from './projectiles';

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

/** The origin of what leaves the muzzle that `aim` holds, at rest against its ship. */
export function originAtMuzzle({ units }: Battle, unit: number, mount: number): Origin {
  const gun = mount - units.firstMount[unit];
  return {
    x: aim.muzzleX,
    y: aim.muzzleY,
    vx: units.vx[unit],
    vy: units.vy[unit],
    shooter: unit,
    gun,
    stage: 0,
  };
}

/** Adds a row with the columns that shots and missiles share. `life` is in seconds. */
export function addProjectile(table: Projectiles, origin: Origin, life: number): number {
  const row = addRow(table, table.x);
  table.x[row] = origin.x;
  table.y[row] = origin.y;
  table.vx[row] = origin.vx;
  table.vy[row] = origin.vy;
  table.life[row] = life;
  table.shooter[row] = origin.shooter;
  table.gun[row] = origin.gun;
  table.stage[row] = origin.stage;
  table.pierced[row] = 0;
  table.aimedAt[row] = -1;
  return row;
}

/** Adds a missile that has no pace and no target yet. */
export function addMissile(battle: Battle, origin: Origin, gun: Gun, heading: number, life: number): number {
  const { missiles, state } = battle;
  const row = addProjectile(missiles, origin, life);
  missiles.serial[row] = ++state.missiles;
  missiles.heading[row] = heading;
  missiles.pace[row] = missiles.armedAt[row] = 0;
  missiles.health[row] = gun.missileHealth;
  missiles.target[row] = -1;
  return row;
}

/** Adds one round's projectiles to the table of missiles, at rest against their ship. */
export function launchMissiles(battle: Battle, unit: number, gun: Gun, mount: number, life: number): void {
  const origin = originAtMuzzle(battle, unit, mount);
  for (let pellet = 0; pellet < gun.weapon.pellets; pellet++) {
    const row = addMissile(battle, origin, gun, drawLaunchAngle(battle, unit, gun, mount), life);
    if (gun.guided) battle.missiles.target[row] = battle.mounts.target[mount];
  }
}

/** A powered piece keeps the speed of what it came from, up to its own, along its own heading. */
export function carryOn({ missiles }: Battle, row: number, { speed }: Gun): void {
  const pace = (missiles.pace[row] = Math.min(speed, length(missiles.vx[row], missiles.vy[row])));
  missiles.vx[row] = cos(missiles.heading[row]) * pace;
  missiles.vy[row] = sin(missiles.heading[row]) * pace;
}

/** Seconds for which a guided weapon flies on once its target is gone, if it finds no other. */
const AIMLESS_SECONDS = 1.5;

export function loseTarget({ missiles }: Battle, row: number): void {
  missiles.target[row] = -1;
  missiles.life[row] = Math.min(missiles.life[row], AIMLESS_SECONDS);
}
