import { cos, sin } from '../../../math/trig';
import { length } from '../../../math/vector';
import type { Battle } from '../../battle';
import { TICK } from '../../clock';
import { timeToFly, type Gun } from '../../gun';
import { addMissile, carryOn, launchMissiles } from '../missiles';
import type { Flight, Motion } from './flight';

/** A rocket's mean speed depends on how far it flies, so the time is found in steps. */
function rocketTime(gun: Gun, { x, y, vx, vy }: Motion): number {
  const start = length(x, y);
  let time = timeToFly(gun, start);
  for (let round = 0; round < 4 && time < Infinity; round++)
    time = timeToFly(gun, length(x + vx * time, y + vy * time));
  // The steps do not settle on a target that outruns the rocket, and may put one in range that cannot come so near.
  const isBeyond = start - length(vx, vy) * timeToFly(gun, gun.range) > gun.range;
  return isBeyond && length(x + vx * time, y + vy * time) <= gun.range ? Infinity : time;
}

/** A rocket burns along its heading, on top of its ship's velocity, until it has its speed. */
function burn({ missiles }: Battle, row: number, { speed, acceleration }: Gun): void {
  const gain = Math.min(acceleration * TICK, speed - missiles.pace[row]);
  missiles.pace[row] += gain;
  missiles.vx[row] += cos(missiles.heading[row]) * gain;
  missiles.vy[row] += sin(missiles.heading[row]) * gain;
}

export const rocket: Flight = {
  leadTime: rocketTime,
  longestFlight: (gun) => timeToFly(gun, gun.range),
  launch: (battle, unit, gun, mount) => launchMissiles(battle, unit, gun, mount, timeToFly(gun, gun.range)),
  release(battle, origin, gun, angle) {
    const row = addMissile(battle, origin, gun, angle, 0);
    carryOn(battle, row, gun);
    // It flies as one would that had taken a run-up to this pace.
    const pace = battle.missiles.pace[row];
    const runUp = pace / gun.acceleration;
    battle.missiles.life[row] = timeToFly(gun, gun.range + (pace * runUp) / 2) - runUp;
  },
  drive: burn,
};
