import { gapTo, hullOfUnit, type Battle } from '../battle';
import type { Hull } from '../hull';

/** Whether a ship should turn its shield to an enemy already, because the enemy outranges it. */
export function isOutranged(battle: Battle, unit: number, hull: Hull, enemy: number): boolean {
  return (
    hull.shieldArc !== undefined && gapTo(battle, enemy, unit) < hullOfUnit(battle, enemy).longestRange * 1.1
  );
}
