import type { Battle } from '../../battle';
import type { Gun } from '../../gun';

/** A place in metres, and a velocity in metres a second. */
export interface Motion {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

/** Where a projectile starts, how it moves, and whose it is. `stage` is how many splits it has come from. */
export interface Origin extends Motion {
  shooter: number;
  /** The number of the gun on the shooter's hull. */
  gun: number;
  stage: number;
}

/** A way in which what a weapon fires gets to its target. */
export interface Flight {
  /** Seconds by which to aim ahead of a target whose motion is relative to the gun. Infinity when it cannot be caught. */
  leadTime(gun: Gun, target: Motion): number;
  /** Seconds after which a round has surely hit or missed. */
  longestFlight(gun: Gun): number;
  /** Sends one round from the muzzle that `aim` holds. `mount` is the gun's row in the table of mounts. */
  launch(battle: Battle, unit: number, gun: Gun, mount: number): void;
  /** Sends off one piece of a projectile that has split. `target` is a unit or -1. A beam has no need of it. */
  release?(battle: Battle, origin: Origin, gun: Gun, angle: number, target: number): void;
  /** For one that launches into the table of missiles: changes a row's velocity, once a tick. */
  drive?(battle: Battle, row: number, gun: Gun): void;
}
