import { length } from '../../../math/vector';
import { gapTo, type Battle } from '../../battle';
import type { Hull } from '../../hull';
import { sees } from '../../damage/environment';
import { makeFor, noteProgress, setDesiredVelocity } from '../../navigation/helm';
import { ARTILLERY_RANGE } from '../../role';
import { sightRange } from '../../sensors/sight';
import { ACTIVE } from '../../state';
import { ARMED } from '../../sorts';

/** It gives ground to any armed enemy within this share of the distance that it keeps, at this share of its speed. */
const TOO_NEAR = 0.85;
const BACKING_SPEED = 0.75;

/** Fires from as far as it can, without circling, and backs away from whatever comes at it. */
export function steerArtillery(battle: Battle, unit: number, hull: Hull): boolean {
  const { units, enemies, rules, state } = battle;
  const { x, y, target, scoredAt, gunsLeft } = units;
  const enemy = target[unit];
  if (enemy < 0 || units.status[enemy] !== ACTIVE) return false;
  const gap = gapTo(battle, unit, enemy);
  if (gap > hull.longestRange) scoredAt[unit] = state.tick;
  // One that hits nothing from afar presses in as any ship does.
  if (gunsLeft[unit] > 0 && state.tick - scoredAt[unit] > hull.patience) return false;
  const range = Math.min(hull.preferredRange, sightRange(battle, unit, enemy) * ARTILLERY_RANGE);
  const isTooNear = (each: number): boolean =>
    gapTo(battle, unit, each) < range * TOO_NEAR && sees(battle, unit, each);
  const threat = enemies.nearest(unit, range + rules.largest, ARMED, isTooNear);
  noteProgress(battle, unit, gap);
  if (threat < 0) {
    const distance = length(x[enemy] - x[unit], y[enemy] - y[unit]);
    makeFor(battle, unit, hull, x[enemy], y[enemy], range + distance - gap, gap > range ? enemy : -1);
    return true;
  }
  const top = hull.speed * units.drive[unit] * BACKING_SPEED;
  setDesiredVelocity(battle, unit, x[unit] - x[threat], y[unit] - y[threat], top);
  return true;
}
