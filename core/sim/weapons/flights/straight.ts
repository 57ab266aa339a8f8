import { cos, sin } from '../../../math/trig';
import { timeToFly } from '../../gun';
import { addRow } from '../../table';
import { aim } from '../firing-solution';
import { drawLaunchAngle } from '../marksmanship';
import type { Flight, Motion } from './flight';

/** Seconds until a shot at some speed meets a target whose motion is relative to the gun. */
export function timeToMeet({ x, y, vx, vy }: Motion, speed: number): number {
  const away = x * vx + y * vy;
  const squared = x * x + y * y;
  const root = away * away + (speed * speed - vx * vx - vy * vy) * squared;
  const rate = root < 0 ? 0 : Math.sqrt(root) - away;
  return rate > 0 ? squared / rate : Infinity;
}

/** Bullets and bolts keep the velocity with which they leave the barrel. They are rows of the table of shots. */
export const straight: Flight = {
  leadTime: (gun, target) => timeToMeet(target, gun.speed),
  longestFlight: (gun) => timeToFly(gun, gun.range),
  launch(battle, unit, gun, mount) {
    const { shots, units, mounts } = battle;
    for (let pellet = 0; pellet < gun.weapon.pellets; pellet++) {
      const angle = drawLaunchAngle(battle, unit, gun, mount);
      const row = addRow(shots, shots.x);
      shots.x[row] = aim.muzzleX;
      shots.y[row] = aim.muzzleY;
      shots.vx[row] = units.vx[unit] + cos(angle) * gun.speed;
      shots.vy[row] = units.vy[unit] + sin(angle) * gun.speed;
      shots.life[row] = gun.range / gun.speed;
      shots.shooter[row] = unit;
      shots.gun[row] = mount - units.firstMount[unit];
      shots.quarry[row] = mounts.quarry[mount];
      shots.due[row] = -1;
    }
  },
};
