import { length } from '../../math/vector';
import { hullOfUnit, type Battle } from '../battle';
import type { Hull } from '../hull';
import { makeFor, noteProgress } from '../navigation/helm';
import { sightRange } from '../sensors/sight';

/** A ship stays within this share of the distance at which it would lose sight of its target. */
const IN_SIGHT = 0.8;
const CLEARANCE = 40;

/**
 * Carries out an order to attack from some range: the ship closes or backs off at full speed, and neither circles nor
 * makes runs. Returns whether it does. One that cannot see its target, or hits nothing from there, fights in its own way.
 */
export function keepRange(battle: Battle, unit: number, hull: Hull): boolean {
  const { x, y, ordered, target, scoredAt } = battle.units;
  const enemy = ordered[unit];
  if (enemy < 0 || target[unit] !== enemy) return false;
  const { roster, tick } = battle.state;
  const order = roster[unit].orders.at(0);
  if (order?.tag !== 'attack' || order.range === undefined) return false;
  const { radius } = hullOfUnit(battle, enemy);
  const distance = length(x[unit] - x[enemy], y[unit] - y[enemy]) + 1e-9;
  if (distance - radius > hull.longestRange) scoredAt[unit] = tick;
  if (tick - scoredAt[unit] > hull.patience) return false;
  noteProgress(battle, unit, distance - radius);
  const range = Math.min(order.range, sightRange(battle, unit, enemy) * IN_SIGHT);
  const wanted = radius + Math.max(range, hull.radius + CLEARANCE);
  if (distance >= wanted) makeFor(battle, unit, hull, x[enemy], y[enemy], wanted, enemy);
  else {
    const share = wanted / distance;
    const [dx, dy] = [x[unit] - x[enemy], y[unit] - y[enemy]];
    makeFor(battle, unit, hull, x[enemy] + dx * share, y[enemy] + dy * share, 0, enemy);
  }
  return true;
}
