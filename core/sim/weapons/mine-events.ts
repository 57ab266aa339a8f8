import { idOfUnit, idOrNull, secondsOf, type Battle } from '../battle';
import type { MineEnd } from '../events';
import { gunOfProjectile } from './projectiles';

/** Tells what became of a mine. `by` is the unit that set it off or swept it, or -1. */
export function announceMine(battle: Battle, row: number, state: MineEnd, by: number): void {
  const { missiles } = battle;
  const gun = gunOfProjectile(battle, missiles, row);
  battle.events?.push({
    t: secondsOf(battle),
    type: 'mine',
    unit: idOfUnit(battle, missiles.shooter[row]),
    mount: gun.id,
    weapon: gun.weapon.id,
    x: missiles.x[row],
    y: missiles.y[row],
    state,
    by: idOrNull(battle, by),
  });
}
