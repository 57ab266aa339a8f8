/** Who sees whom, by sensors and through cloaks. `scan.ts` works it out, and these read the result. */
import type { Point } from '../../math/vector';
import { gapTo, hullOfUnit, type Battle } from '../battle';
import { ESCAPED } from '../state';

type Table = Pick<Battle, 'rules' | 'units'>;

export const SIDES_A_COLUMN = 32;

function hasBit(low: Int32Array, high: Int32Array, unit: number, side: number): boolean {
  return (((side < SIDES_A_COLUMN ? low : high)[unit] >>> (side % SIDES_A_COLUMN)) & 1) === 1;
}

/**
 * Whether a faction's side knows where a unit is: it is the side's own, or one of the side's units has it within its
 * sensors and sees through any cloak. It needs only the table of units, so the window can ask it of a frame.
 */
export function sideSees({ rules, units }: Table, faction: number, unit: number): boolean {
  return (
    !hasBit(units.hiddenLow, units.hiddenHigh, unit, rules.sides[faction]) || units.status[unit] >= ESCAPED
  );
}

/** Whether it is a cloak that hides a unit from a faction's side. */
export function isCloakedFrom(table: Table, faction: number, unit: number): boolean {
  return table.units.cloaked[unit] === 1 && !sideSees(table, faction, unit);
}

/** Where a unit takes another to be. Of one that is cloaked, it has only a guess. */
export function placeOf(table: Table, unit: number, other: number): Point {
  const { x, y, guessX, guessY, faction } = table.units;
  return isCloakedFrom(table, faction[unit], other)
    ? { x: guessX[other], y: guessY[other] }
    : { x: x[other], y: y[other] };
}

/** Whether a unit's own sensors reach another, or a friend's do for it. A nebula is not taken into account. */
export function senses(battle: Battle, unit: number, other: number): boolean {
  const { units, rules } = battle;
  const faction = units.faction[unit];
  const { sensorRange } = hullOfUnit(battle, unit);
  return (
    sideSees(battle, faction, other) &&
    (sensorRange === Infinity ||
      rules.sides[faction] === rules.sides[units.faction[other]] ||
      hasBit(units.spottedLow, units.spottedHigh, other, rules.sides[faction]))
  );
}

/** The farthest that a unit can be from an enemy and keep it in sight, unless a friend loses it. */
export function sightRange(battle: Battle, unit: number, enemy: number): number {
  const { sight } = battle.units;
  const { sensorRange } = hullOfUnit(battle, unit);
  const isSpottedFor = gapTo(battle, unit, enemy) > sensorRange && senses(battle, unit, enemy);
  return Math.min(sight[unit], sight[enemy], isSpottedFor ? Infinity : sensorRange);
}
