import type { Battle } from '../battle';
import { TICK } from '../clock';
import type { Gun } from '../gun';
import { DESTROYED } from '../state';
import { meet } from './fly-on';
import { announceMine } from './mine-events';
import { marginOf } from './projectiles';
import { castRay } from './rays';

/** An armed mine goes off when an enemy comes near enough on this tick. Returns whether it has. */
export function watchMine(battle: Battle, row: number, gun: Gun): boolean {
  const { missiles, units, state } = battle;
  if (state.tick >= missiles.armedAt[row]) {
    const faction = units.faction[missiles.shooter[row]];
    const margin = marginOf(gun.weapon, missiles.stage[row]);
    const enemy = castRay(battle, faction, missiles.x[row], missiles.y[row], 0, 0, TICK, false, margin);
    // The rest of a field is not spent on a ship that one mine has just destroyed.
    if (enemy >= 0 && units.fate[enemy] !== DESTROYED) {
      announceMine(battle, row, 'triggered', enemy);
      // No death blast that it sets off can sweep it any more.
      missiles.health[row] = 0;
      meet(battle, missiles, row, gun, enemy);
      return true;
    }
  }
  if (missiles.life[row] <= TICK) announceMine(battle, row, 'expired', -1);
  return false;
}
