import { hasSpecialShots } from '../../content/definitions/weapon';
import { atan2 } from '../../math/trig';
import type { Battle } from '../battle';
import { TICK } from '../clock';
import type { Gun } from '../gun';
import { ACTIVE } from '../state';
import { detonate } from './detonations';
import { loseTarget } from './missiles';
import { notePierced, piercedBy } from './piercing';
import { canSplit, gunOfProjectile, marginOf, type Projectiles } from './projectiles';
import { canBeHit, castRay, contact, meetUnit, NOTHING, SCENERY, WHOLE_WAY } from './rays';
import { queueSplit } from './splits';

/** Sets a projectile off where its last ray met a unit or scenery. With `isNear`, it touches nothing. */
function arrive(
  battle: Battle,
  table: Projectiles,
  row: number,
  gun: Gun,
  met: number,
  isNear: boolean,
): void {
  const { units } = battle;
  const seconds = Math.min(TICK, table.life[row]);
  const vx = table.vx[row];
  const vy = table.vy[row];
  // The unit has not moved yet, so the point is taken back to where that unit now stands.
  const x = table.x[row] + (vx * seconds - (met < 0 ? 0 : units.vx[met] * seconds)) * contact.share;
  const y = table.y[row] + (vy * seconds - (met < 0 ? 0 : units.vy[met] * seconds)) * contact.share;
  const isAtRest = vx === 0 && vy === 0 && met >= 0;
  const via = table.pierced[row] > 0 ? 'pierce' : table.stage[row] > 0 ? 'fragment' : undefined;
  detonate(battle, {
    shooter: table.shooter[row],
    gun,
    unit: isNear || met < 0 ? -1 : met,
    missile: -1,
    x,
    y,
    dx: isAtRest ? units.x[met] - x : vx,
    dy: isAtRest ? units.y[met] - y : vy,
    via,
    again: table.pierced[row] > 0,
  });
}

/** What a projectile does about a unit that its last ray met. Returns whether it has split. */
export function meet(battle: Battle, table: Projectiles, row: number, gun: Gun, unit: number): boolean {
  const { weapon } = gun;
  const { units } = battle;
  const isActive = units.status[unit] === ACTIVE;
  const { distance } = weapon.split;
  if (isActive && canSplit(weapon, table.stage[row]) && distance > 0 && distance >= weapon.fuse) {
    const [vx, vy] = [table.vx[row], table.vy[row]];
    const isAtRest = vx === 0 && vy === 0;
    const angle = isAtRest
      ? atan2(units.y[unit] - table.y[row], units.x[unit] - table.x[row])
      : atan2(vy, vx);
    queueSplit(battle, table, row, contact.share, angle, unit);
    return true;
  }
  // Without a blast, a fuse turns a near miss into a hit.
  arrive(battle, table, row, gun, unit, isActive && weapon.fuse > 0 && weapon.blastRadius > 0);
  return false;
}

/** The same as `flyOn`, for a projectile that may have a fuse or a blast, pierce or split. */
function flyOnWithCare(battle: Battle, table: Projectiles, row: number): boolean {
  const gun = gunOfProjectile(battle, table, row);
  const { weapon, passesScenery } = gun;
  const faction = battle.units.faction[table.shooter[row]];
  const seconds = Math.min(TICK, table.life[row]);
  const margin = marginOf(weapon, table.stage[row]);
  const [x, y, dx, dy] = [table.x[row], table.y[row], table.vx[row] * seconds, table.vy[row] * seconds];
  for (;;) {
    const passed = piercedBy(battle, table, row);
    const met = castRay(battle, faction, x, y, dx, dy, seconds, !passesScenery, margin, passed);
    if (met === NOTHING) break;
    if (met === SCENERY) {
      arrive(battle, table, row, gun, met, false);
      return true;
    }
    // A death blast may take the projectile that set it off.
    if (meet(battle, table, row, gun, met) || table.life[row] <= 0) return true;
    if ((passed?.length ?? 0) + 1 >= weapon.pierce) return true;
    notePierced(battle, table, row, met);
    if ('target' in table && table.target[row] === met) loseTarget(battle, row);
  }
  if (table.life[row] > TICK || !canSplit(weapon, table.stage[row])) return false;
  queueSplit(battle, table, row, 1, atan2(dy, dx), -1);
  return true;
}

/**
 * Follows a shot or a missile for one tick, or for what is left of its life, and strikes the first
 * unit in its way. Returns whether anything stopped it. `only` is the one unit that it can meet, if that is known.
 */
export function flyOn(battle: Battle, table: Projectiles, row: number, only: number): boolean {
  if (battle.rules.hasSpecialShots && hasSpecialShots(gunOfProjectile(battle, table, row).weapon))
    return flyOnWithCare(battle, table, row);
  const faction = battle.units.faction[table.shooter[row]];
  const seconds = Math.min(TICK, table.life[row]);
  const x = table.x[row];
  const y = table.y[row];
  const dx = table.vx[row] * seconds;
  const dy = table.vy[row] * seconds;
  if (only >= 0) {
    contact.share = meetUnit(battle, only, x, y, dx, dy, seconds);
    if (contact.share >= WHOLE_WAY || !canBeHit(battle, faction, only)) return false;
  }
  const gun = gunOfProjectile(battle, table, row);
  const struck = only >= 0 ? only : castRay(battle, faction, x, y, dx, dy, seconds, !gun.passesScenery);
  if (struck < 0) return struck === SCENERY;
  arrive(battle, table, row, gun, struck, false);
  return true;
}
