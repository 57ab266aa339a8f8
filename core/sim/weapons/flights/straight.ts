import { cos, sin } from '../../../math/trig';
import type { Battle } from '../../battle';
import { timeToFly, type Gun } from '../../gun';
import { drawLaunchAngle } from '../marksmanship';
import { addProjectile, originAtMuzzle } from '../missiles';
import type { Flight, Motion, Origin } from './flight';

/** Seconds until a shot at some speed meets a target whose motion is relative to the gun. */
export function timeToMeet({ x, y, vx, vy }: Motion, speed: number): number {
  const away = x * vx + y * vy;
  const squared = x * x + y * y;
  const root = away * away + (speed * speed - vx * vx - vy * vy) * squared;
  const rate = root < 0 ? 0 : Math.sqrt(root) - away;
  return rate > 0 ? squared / rate : Infinity;
}

function addShot({ shots }: Battle, origin: Origin, gun: Gun, angle: number, quarry: number): void {
  const row = addProjectile(shots, origin, gun.range / gun.speed);
  shots.vx[row] += cos(angle) * gun.speed;
  shots.vy[row] += sin(angle) * gun.speed;
  shots.quarry[row] = quarry;
  shots.due[row] = -1;
}

/** Bullets and bolts keep the velocity with which they leave the barrel. They are rows of the table of shots. */
export const straight: Flight = {
  leadTime: (gun, target) => timeToMeet(target, gun.speed),
  longestFlight: (gun) => timeToFly(gun, gun.range),
  launch(battle, unit, gun, mount) {
    const origin = originAtMuzzle(battle, unit, mount);
    for (let pellet = 0; pellet < gun.weapon.pellets; pellet++)
      addShot(battle, origin, gun, drawLaunchAngle(battle, unit, gun, mount), battle.mounts.quarry[mount]);
  },
  release: (battle, origin, gun, angle) => addShot(battle, { ...origin, vx: 0, vy: 0 }, gun, angle, -1),
};
