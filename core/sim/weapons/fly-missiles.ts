import { hullOfUnit, type Battle } from '../battle';
import { TICK } from '../clock';
import { keepRows } from '../table';
import { FLIGHTS } from './flights';
import { flyOn } from './rays';

/** Rockets, missiles and torpedoes are driven, fly for one tick, and strike the first thing in their way. */
export function flyMissiles(battle: Battle): void {
  const { missiles } = battle;
  const { x, y, vx, vy, life, shooter } = missiles;
  let spent = false;
  for (let row = 0; row < missiles.count; row++) {
    if (life[row] > 0) {
      const gun = hullOfUnit(battle, shooter[row]).guns[missiles.gun[row]];
      FLIGHTS[gun.flight].drive?.(battle, row, gun);
      const stopped = flyOn(battle, missiles, row, -1);
      x[row] += vx[row] * TICK;
      y[row] += vy[row] * TICK;
      life[row] = stopped ? 0 : life[row] - TICK;
    }
    spent ||= life[row] <= 0;
  }
  if (spent) keepRows(missiles, (row) => life[row] > 0);
}
