import { idOfUnit, secondsOf, type Battle } from '../../battle';
import { strike } from '../../damage/damage';
import type { Gun } from '../../gun';
import type { Hit } from '../detonation';
import { idOfMissile } from '../missiles';

function strikeMissile(battle: Battle, shooter: number, gun: Gun, row: number): void {
  const { missiles, units } = battle;
  const damage = Math.min(missiles.health[row], gun.weapon.damage * units.damageDealtFactor[shooter]);
  missiles.health[row] -= damage;
  units.hits[shooter]++;
  units.damageDealt[shooter] += damage;
  const where = {
    t: secondsOf(battle),
    unit: idOfUnit(battle, shooter),
    target: idOfMissile(missiles.serial[row]),
    x: missiles.x[row],
    y: missiles.y[row],
  };
  battle.events?.push({
    ...where,
    type: 'hit',
    mount: gun.id,
    weapon: gun.weapon.id,
    section: null,
    module: null,
    damage,
    shield: 0,
    armor: 0,
  });
  if (missiles.health[row] > 0) return;
  missiles.life[row] = 0;
  battle.events?.push({ ...where, type: 'intercept' });
}

/** The weapon's damage, dealt to the one thing that it meets. */
export function impact(battle: Battle, { shooter, gun, unit, missile, x, y }: Hit): void {
  if (unit >= 0) strike(battle, shooter, gun, unit, x, y);
  else if (missile >= 0) strikeMissile(battle, shooter, gun, missile);
}
