import { length } from '../../../math/vector';
import { hullOfUnit, type Battle } from '../../battle';
import { strengthOf, type Hit } from '../detonation';

/** Metres a second above its top speed that pushes can give a ship. */
const MOST_OVERSPEED = 300;

/** Adds the weapon's impulse to those that the ship takes on this tick. Stations and bases do not budge. */
export function push(battle: Battle, hit: Hit): void {
  const { unit, dx, dy } = hit;
  const span = length(dx, dy);
  if (unit < 0 || span === 0 || !hullOfUnit(battle, unit).mobile) return;
  const impulse = hit.gun.weapon.push * strengthOf(hit);
  const { x = 0, y = 0 } = battle.impulses.get(unit) ?? {};
  battle.impulses.set(unit, { x: x + (dx / span) * impulse, y: y + (dy / span) * impulse });
}

/**
 * Turns this tick's impulses into velocity. That waits until ships have moved, because the grid, and shots that have
 * looked ahead, rely on the velocities with which the tick began.
 */
export function applyImpulses(battle: Battle): void {
  const { vx, vy } = battle.units;
  if (battle.impulses.size === 0) return;
  for (const [unit, { x, y }] of battle.impulses) {
    const { mass, speed } = hullOfUnit(battle, unit);
    const most = Math.max(speed + MOST_OVERSPEED, length(vx[unit], vy[unit]));
    vx[unit] += x / mass;
    vy[unit] += y / mass;
    const kept = most / Math.max(most, length(vx[unit], vy[unit]));
    vx[unit] *= kept;
    vy[unit] *= kept;
  }
  battle.impulses.clear();
}
