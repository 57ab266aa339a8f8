/** Who can catch whom. */
import { length } from '../../math/vector';
import { gapTo, hullOfUnit, type Battle } from '../battle';
import { sees } from '../damage/environment';
import { isCloakedFrom } from '../sensors/sight';
import { ANY_HULL, ARMED } from '../sorts';

/** An enemy that opens the distance at this share of a ship's top speed would take it too long to catch. */
const NEARLY_AS_FAST = 0.95;

export function topSpeed(battle: Battle, unit: number): number {
  return hullOfUnit(battle, unit).speed * battle.units.drive[unit];
}

export function keepsUpWith(battle: Battle, enemy: number, unit: number): boolean {
  const { gunsLeft, retreating, faction } = battle.units;
  if (isCloakedFrom(battle, faction[enemy], unit) || isCloakedFrom(battle, faction[unit], enemy))
    return false;
  return gunsLeft[enemy] > 0 && !retreating[enemy] && topSpeed(battle, enemy) >= topSpeed(battle, unit);
}

/** The nearest enemy that has the unit in range and is no slower, or -1. */
export function catcherOf(battle: Battle, unit: number): number {
  const { enemies, rules } = battle;
  return enemies.nearest(
    unit,
    rules.longestRange + rules.largest,
    ARMED,
    (enemy) =>
      keepsUpWith(battle, enemy, unit) &&
      gapTo(battle, enemy, unit) <= hullOfUnit(battle, enemy).longestRange,
  );
}

/** Whether an enemy is out of a ship's range, and is leaving faster than the ship could follow. */
export function outruns(battle: Battle, enemy: number, unit: number): boolean {
  const { x, y, vx, vy, breakUntil } = battle.units;
  const dx = x[enemy] - x[unit];
  const dy = y[enemy] - y[unit];
  const away = vx[enemy] * dx + vy[enemy] * dy;
  // One that has broken off an attack run is about to come round again.
  if (away <= 0 || battle.state.tick < breakUntil[enemy]) return false;
  const top = topSpeed(battle, unit);
  return (
    top > 0 &&
    away >= top * NEARLY_AS_FAST * length(dx, dy) &&
    gapTo(battle, unit, enemy) > hullOfUnit(battle, unit).longestRange
  );
}

/** Whether a ship would go after an enemy in vain, and has no order to. */
export function isVainChase(battle: Battle, unit: number, enemy: number): boolean {
  return enemy >= 0 && battle.units.ordered[unit] !== enemy && outruns(battle, enemy, unit);
}

/** In place of an enemy that a ship cannot catch, the nearest in sight that it can. With none, it keeps the first. */
export function withinReach(battle: Battle, unit: number, enemy: number): number {
  // A carrier's craft do its chasing.
  if (hullOfUnit(battle, unit).guns.length === 0 || !isVainChase(battle, unit, enemy)) return enemy;
  const canCatch = (other: number): boolean => !outruns(battle, other, unit) && sees(battle, unit, other);
  const other = battle.enemies.nearest(unit, Infinity, ANY_HULL, canCatch);
  return other >= 0 ? other : enemy;
}
