import type { Battle } from '../battle';
import { TICK } from '../clock';
import { keepRows } from '../table';
import { FLIGHTS } from './flights';
import { flyOn } from './fly-on';
import { watchMine } from './mines';
import { gunOfProjectile } from './projectiles';
import { releasePieces } from './splits';

/** Rockets, missiles and torpedoes are driven, fly for one tick, and strike the first thing in their way. Mines lie in wait. */
export function flyMissiles(battle: Battle): void {
  const { missiles } = battle;
  const { x, y, vx, vy, life, armedAt } = missiles;
  for (let row = 0; row < missiles.count; row++) {
    if (life[row] > 0) {
      const gun = gunOfProjectile(battle, missiles, row);
      FLIGHTS[gun.flight].drive?.(battle, row, gun);
      const stopped = armedAt[row] > 0 ? watchMine(battle, row, gun) : flyOn(battle, missiles, row, -1);
      x[row] += vx[row] * TICK;
      y[row] += vy[row] * TICK;
      life[row] = stopped ? 0 : life[row] - TICK;
    }
  }
  // A blast may have taken one that had flown already.
  let spent = false;
  for (let row = 0; row < missiles.count && !spent; row++) spent = life[row] <= 0;
  if (spent) keepRows(missiles, (row) => life[row] > 0);
  battle.missileIndex.forget();
  battle.mineIndex.forget();
  releasePieces(battle);
}
