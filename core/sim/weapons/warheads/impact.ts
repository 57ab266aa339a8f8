import { idOfUnit, secondsOf, type Battle } from '../../battle';
import { countHit, damageOf, strike } from '../../damage/damage';
import type { Hit } from '../detonation';
import { announceMine } from '../mine-events';
import { idOfMissile } from '../missiles';

/** Takes a missile or a mine off the table. It does not go off. */
export function shootDown(battle: Battle, row: number, by: number): void {
  const { missiles } = battle;
  missiles.life[row] = 0;
  if (missiles.armedAt[row] > 0) announceMine(battle, row, 'swept', by);
  else
    battle.events?.push({
      t: secondsOf(battle),
      unit: idOfUnit(battle, by),
      target: idOfMissile(missiles.serial[row]),
      x: missiles.x[row],
      y: missiles.y[row],
      type: 'intercept',
    });
}

function strikeMissile(battle: Battle, hit: Hit): void {
  const { missiles, units } = battle;
  const { shooter, gun, missile: row } = hit;
  if (missiles.life[row] <= 0) return;
  const damage = Math.min(missiles.health[row], damageOf(battle, hit) * gun.weapon.vsHull);
  missiles.health[row] -= damage;
  units.damageDealt[shooter] += damage;
  battle.events?.push({
    t: secondsOf(battle),
    unit: idOfUnit(battle, shooter),
    target: idOfMissile(missiles.serial[row]),
    x: missiles.x[row],
    y: missiles.y[row],
    type: 'hit',
    mount: gun.id,
    weapon: gun.weapon.id,
    section: null,
    module: null,
    damage,
    shield: 0,
    armor: 0,
  });
  countHit(battle, hit);
  if (missiles.health[row] <= 0) shootDown(battle, row, shooter);
}

/** The weapon's damage, dealt to the one thing that it meets. */
export function impact(battle: Battle, hit: Hit): void {
  if (hit.unit >= 0) strike(battle, hit);
  else if (hit.missile >= 0) strikeMissile(battle, hit);
}
