/** What the guided ways of flying have in common. */
import { wrapAngle } from '../../../math/trig';
import { clamp } from '../../../math/vector';
import { hullOfUnit, type Battle } from '../../battle';
import { TICK } from '../../clock';
import type { Gun } from '../../gun';
import { addMissile, carryOn, launchMissiles, loseTarget } from '../missiles';
import { canBeHit } from '../rays';
import type { Flight, Motion } from './flight';

/** Turns a weapon's nose for one tick, and returns the angle that is left to turn. */
export function turnToward({ missiles }: Battle, row: number, { steering }: Gun, angle: number): number {
  const error = wrapAngle(angle - missiles.heading[row]);
  const turn = clamp(error, -steering * TICK, steering * TICK);
  missiles.heading[row] = wrapAngle(missiles.heading[row] + turn);
  return error - turn;
}

/** Filled anew for each weapon, because there may be thousands in flight. */
const mark: Motion = { x: 0.5, y: 0.5, vx: 0.5, vy: 0.5 };

/** A way of flying that follows a unit. `steer` gets that unit's place as the weapon sees it, and its own velocity. */
export function guidedFlight(steer: (battle: Battle, row: number, gun: Gun, mark: Motion) => void): Flight {
  return {
    // It does its own leading.
    leadTime: () => 0,
    longestFlight: (gun) => gun.weapon.lifetime,
    launch: (battle, unit, gun, mount) => launchMissiles(battle, unit, gun, mount, gun.weapon.lifetime),
    release(battle, origin, gun, angle, target) {
      const row = addMissile(battle, origin, gun, angle, gun.weapon.lifetime);
      carryOn(battle, row, gun);
      if (target >= 0) battle.missiles.target[row] = target;
      else loseTarget(battle, row);
    },
    drive(battle, row, gun) {
      const { missiles, units, sines, cosines } = battle;
      const target = missiles.target[row];
      // It flies straight until it is given another target, at the next decision.
      if (target < 0 || !canBeHit(battle, units.faction[missiles.shooter[row]], target)) return;
      const { heart } = hullOfUnit(battle, target);
      mark.x = units.x[target] + heart.x * cosines[target] - heart.y * sines[target] - missiles.x[row];
      mark.y = units.y[target] + heart.x * sines[target] + heart.y * cosines[target] - missiles.y[row];
      mark.vx = units.vx[target];
      mark.vy = units.vy[target];
      steer(battle, row, gun, mark);
    },
  };
}
