/** A guided weapon whose target is gone looks for another. */
import { atan2, cos, wrapAngle } from '../../math/trig';
import { length } from '../../math/vector';
import { hullOfUnit, isActive, type Battle } from '../battle';
import type { Gun } from '../gun';
import { isSpared } from '../player/offers';
import { sideSees } from '../sensors/sight';
import { ANY_HULL } from '../sorts';
import { countProjectile, isAsGoodAsDead } from '../weapons/incoming';
import { loseTarget } from '../weapons/missiles';
import { gunOfProjectile } from '../weapons/projectiles';
import { canBeHit } from '../weapons/rays';
import { needOf } from '../damage/sparing';

/** Whether a weapon can see an enemy, and can turn and fly to it before it burns out. */
function canReach(battle: Battle, row: number, gun: Gun, enemy: number): boolean {
  const { missiles, units } = battle;
  const shooter = missiles.shooter[row];
  const [x, y] = [units.x[enemy] - missiles.x[row], units.y[enemy] - missiles.y[row]];
  const gap = length(x, y) - hullOfUnit(battle, enemy).radius;
  if (gap > units.sight[enemy] || !sideSees(battle, units.faction[shooter], enemy)) return false;
  const turn = Math.abs(wrapAngle(atan2(y, x) - missiles.heading[row]));
  const toSpeed = (gun.speed - missiles.pace[row] * cos(turn)) / gun.acceleration / 2;
  return (
    turn / gun.steering + toSpeed + gap / gun.speed <= missiles.life[row] &&
    !isSpared(battle, shooter, enemy) &&
    needOf(battle, shooter, enemy) === 0
  );
}

/** The nearest enemy in reach, by the weapon's list, and if possible one that is not as good as dead. */
function nextTarget(battle: Battle, row: number, gun: Gun): number {
  const { missiles, enemies, rules } = battle;
  const place = { x: missiles.x[row], y: missiles.y[row] };
  const within = gun.speed * missiles.life[row] + rules.largest;
  const isReached = (enemy: number): boolean => canReach(battle, row, gun, enemy);
  const isOpen = (enemy: number): boolean => !isAsGoodAsDead(battle, enemy) && isReached(enemy);
  for (const sort of [...gun.savesFor, ANY_HULL]) {
    const enemy = enemies.nearestTo(place, missiles.shooter[row], within, sort, isOpen);
    if (enemy >= 0) return enemy;
  }
  return enemies.nearestTo(place, missiles.shooter[row], within, ANY_HULL, isReached);
}

export function seekTargets(battle: Battle): void {
  const { missiles, units } = battle;
  for (let row = 0; row < missiles.count; row++) {
    if (missiles.aimedAt[row] < 0 || missiles.life[row] <= 0) continue;
    const target = missiles.target[row];
    const canHit = target >= 0 && canBeHit(battle, units.faction[missiles.shooter[row]], target);
    if (canHit && isActive(battle, target)) continue;
    const gun = gunOfProjectile(battle, missiles, row);
    // One that has gone through its target has done its work.
    if (!gun.guided || (target < 0 && missiles.pierced[row] > 0)) continue;
    const next = nextTarget(battle, row, gun);
    if (next >= 0) {
      missiles.target[row] = missiles.aimedAt[row] = next;
      countProjectile(battle, missiles, row);
    } else if (target >= 0 && !canHit) loseTarget(battle, row);
  }
}
