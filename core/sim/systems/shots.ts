import { hullOfUnit, type Battle } from '../battle';
import { TICK } from '../rules';
import { removeRows } from '../table';
import { strike } from './damage';
import { castRay, contact, NOTHING } from './rays';

/** Shots fly for one tick, or for what is left of their range, and strike the first thing in their way. */
export function flyShots(battle: Battle): void {
  const { shots, units } = battle;
  const { x, y, vx, vy, life, shooter, gun } = shots;
  const spent: number[] = [];
  for (let shot = 0; shot < shots.count; shot++) {
    const seconds = Math.min(TICK, life[shot]);
    const dx = vx[shot] * seconds;
    const dy = vy[shot] * seconds;
    const struck = castRay(battle, units.faction[shooter[shot]], x[shot], y[shot], dx, dy, seconds);
    if (struck >= 0) {
      const { share } = contact;
      // The struck unit has not moved yet, so the point is taken back to where that unit now stands.
      const hitX = x[shot] + (dx - units.vx[struck] * seconds) * share;
      const hitY = y[shot] + (dy - units.vy[struck] * seconds) * share;
      strike(battle, shooter[shot], hullOfUnit(battle, shooter[shot]).guns[gun[shot]], struck, hitX, hitY);
    }
    x[shot] += dx;
    y[shot] += dy;
    life[shot] -= TICK;
    if (struck !== NOTHING || life[shot] <= 0) spent.push(shot);
  }
  removeRows(shots, spent);
}
