/** What a weapon's factors against shield, armor and hull mean for its choice of targets. */
import { hasSideEffect } from '../../content/definitions/rate-of-fire';
import { hullOfUnit, type Battle } from '../battle';
import { ticksIn } from '../clock';
import { angleOffShield } from '../damage/shield-arc';
import { healthShare } from '../damage/stats';
import type { Gun } from '../gun';

/** A target suits a gun that does at least this share of its best to it. */
const SUITS = 0.6;
/** A gun keeps its rounds from a target to which it does at most this share of its best. */
const WASTEFUL = 0.3;
/** It does so only while that target has been hit this lately, and its own ship has this share of its health. */
const WEARING_DOWN = ticksIn(3);
const DESPERATE = 0.5;

/** What an enemy has left of its shield, if that covers the side on which the unit lies. */
function shieldToward(battle: Battle, unit: number, enemy: number): number {
  const { x, y, shield } = battle.units;
  const arc = hullOfUnit(battle, enemy).shieldArc;
  return arc && Math.abs(angleOffShield(battle, enemy, arc, x[unit], y[unit])) >= arc.half
    ? 0
    : shield[enemy];
}

function leastArmor(battle: Battle, unit: number): number {
  const { sections, units } = battle;
  const first = units.firstSection[unit];
  let least = Infinity;
  for (let row = first + hullOfUnit(battle, unit).sections.length - 1; row >= first; row--)
    if (sections.health[row] > 0) least = Math.min(least, sections.armor[row]);
  return least;
}

/** What the next shot would take from an enemy's layers, as a share of what it takes from the layer that it is best at. */
function effectOn(battle: Battle, unit: number, { payload: { weapon, count } }: Gun, enemy: number): number {
  const { vsShield, vsArmor, vsHull } = weapon;
  const whole = weapon.damage * count;
  let left = whole;
  let dealt = 0;
  for (const [depth, factor] of [
    [shieldToward(battle, unit, enemy), vsShield],
    [leastArmor(battle, enemy), vsArmor],
    [Infinity, vsHull],
  ]) {
    if (depth <= 0) continue;
    if (factor === 0) break;
    const taken = Math.min(depth, left * factor);
    dealt += taken;
    left = Math.max(0, left - taken / factor);
  }
  return dealt > 0 ? dealt / (whole * Math.max(vsShield, vsArmor, vsHull)) : 0;
}

export function suits(battle: Battle, unit: number, gun: Gun, enemy: number): boolean {
  return effectOn(battle, unit, gun, enemy) >= SUITS;
}

/** Whether another of the ship's guns is firing on an enemy, and will do better against what protects it. */
function isBeingWornDown(battle: Battle, unit: number, gun: Gun, enemy: number): boolean {
  const { units, mounts, state } = battle;
  if (state.tick - units.hurtAt[enemy] > WEARING_DOWN || units.hurtAt[enemy] < 0) return false;
  return hullOfUnit(battle, unit).guns.some(
    (other, number) =>
      other !== gun &&
      mounts.target[units.firstMount[unit] + number] === enemy &&
      effectOn(battle, unit, other, enemy) > WASTEFUL,
  );
}

/** False when a shot would do nothing, or when one of few rounds would do much more a little later. */
export function isWorthAShot(battle: Battle, unit: number, gun: Gun, enemy: number): boolean {
  const effect = effectOn(battle, unit, gun, enemy);
  if (effect > WASTEFUL || hasSideEffect(gun.payload.weapon)) return true;
  if (effect === 0) return false;
  const isBare = shieldToward(battle, unit, enemy) === 0 && leastArmor(battle, enemy) === 0;
  return (
    gun.weapon.ammo === undefined ||
    isBare ||
    healthShare(battle, unit) < DESPERATE ||
    !isBeingWornDown(battle, unit, gun, enemy)
  );
}
