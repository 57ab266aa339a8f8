/** When a captain cloaks, when it comes out to fire, and how it looks for an enemy that has cloaked. */
import type { Perk } from '../../content/definitions/ability';
import { cos, sin } from '../../math/trig';
import { gapTo, hullOfUnit, isActive, type Battle } from '../battle';
import { ticksIn } from '../clock';
import { isUnderAttack, worstShare } from '../damage/stats';
import { damagePerSecond } from '../gun';
import type { Hull } from '../hull';
import { makeFor, noteProgress } from '../navigation/helm';
import { isPiloted } from '../player/seats';
import { sideSees } from '../sensors/sight';
import { ARMED } from '../sorts';
import { wantsToFlank } from './flanking';
import { orderOf } from './orders';

/** Shares of its shield: under the first a ship hides, and over the second it comes out again. */
const SHIELD_DOWN = 0.15;
const SHIELD_BACK = 0.6;
/** Under this share of its worst section's health it hides for a moment, so that its attackers turn to others. */
const HURT = 0.7;
const SHAKE_OFF = ticksIn(2);
/** The longest that it waits for its shield, or for an enemy's open side. */
const LONGEST_WAIT = ticksIn(20);
/** A pause in its fire, in seconds, that is worth cloaking for. */
const LULL = 3;
/** Of the way that it could fly under a cloak, the share that it counts on. */
const SURE_SHARE = 0.8;
/** It cloaks this far outside an enemy's range, in metres. */
const WARNING = 300;

/** How near it wants to be before it fires. A ship seldom keeps its preferred range exactly. */
function ambushRange({ preferredRange, longestRange, radius }: Hull): number {
  return Math.min(longestRange, Math.max(preferredRange * 1.15, radius + 100));
}

/** Hiding leaves its friends to take the fire, so it pays only if the shield gains more than the guns would deal. */
function needsShield(battle: Battle, unit: number, share: number): boolean {
  const { type, guns } = hullOfUnit(battle, unit);
  if (worstShare(battle, unit, 'shield') >= share) return false;
  const fire = guns.reduce((sum, gun) => sum + damagePerSecond(gun), 0);
  return type.shield.recharge >= fire;
}

function isThreatened(battle: Battle, unit: number): boolean {
  const { enemies, rules, units } = battle;
  const threatens = (enemy: number): boolean =>
    gapTo(battle, enemy, unit) <= hullOfUnit(battle, enemy).longestRange + WARNING &&
    sideSees(battle, units.faction[unit], enemy);
  return enemies.nearest(unit, rules.longestRange + rules.largest + WARNING, ARMED, threatens) >= 0;
}

/** Whether a ship is under orders to get somewhere, or is running, so that it would rather not be seen than fight. */
function isSlippingAway(battle: Battle, unit: number): boolean {
  const { retreating, returning } = battle.units;
  return retreating[unit] === 1 || returning[unit] === 1 || orderOf(battle, unit)?.tag === 'move';
}

/** A captain cloaks to escape, to shake off attackers, to get its shield back, to close in, and while all its guns reload. */
export function wantsCloak(battle: Battle, unit: number, { duration }: Perk): boolean {
  const { units, mounts } = battle;
  if (units.cloaked[unit]) return false;
  const hull = hullOfUnit(battle, unit);
  const enemy = units.sought[unit];
  if (units.gunsLeft[unit] === 0 || !isActive(battle, enemy) || isSlippingAway(battle, unit))
    return isThreatened(battle, unit);
  const gap = gapTo(battle, unit, enemy);
  const toGo = gap - ambushRange(hull);
  const all = (holds: (mount: number) => boolean): boolean =>
    hull.guns.every((_, gun) => holds(units.firstMount[unit] + gun));
  const isQuiet = all(
    (mount) => mounts.firedAt[mount] < 0 || battle.state.tick - mounts.firedAt[mount] > ticksIn(LULL),
  );
  const isClosing = toGo > 0 && isQuiet;
  if (isClosing && toGo <= hull.speed * units.drive[unit] * duration * SURE_SHARE) return true;
  if (!all((mount) => mounts.burstLeft[mount] === 0 && mounts.beamLeft[mount] === 0)) return false;
  const isReloading = all((mount) => mounts.cooldown[mount] >= LULL || mounts.ammo[mount] === 0);
  const isHurt = isUnderAttack(battle, unit) && worstShare(battle, unit, 'hull') < HURT;
  return (
    (isClosing || isReloading || isHurt || needsShield(battle, unit, SHIELD_DOWN)) &&
    isThreatened(battle, unit)
  );
}

/** Whether a cloaked unit's guns keep silent. On the player's own ship they do until the player fires. */
export function holdsFire(battle: Battle, unit: number): boolean {
  const { units, state } = battle;
  if (isPiloted(battle, unit) || isSlippingAway(battle, unit)) return true;
  const enemy = units.target[unit];
  if (enemy < 0) return true;
  if (sideSees(battle, units.faction[enemy], unit)) return false;
  const hull = hullOfUnit(battle, unit);
  const age = state.tick - units.cloakedAt[unit];
  if (age < SHAKE_OFF) return true;
  const mayWait = age < LONGEST_WAIT;
  if (mayWait && (needsShield(battle, unit, SHIELD_BACK) || wantsToFlank(battle, unit, hull, enemy)))
    return true;
  // One that has waited in vain, or cannot come nearer, makes do with what it can reach.
  return gapTo(battle, unit, enemy) > (mayWait ? ambushRange(hull) : hull.longestRange);
}

/** Ships that hunt together each search this far to one side of the guess. */
const SPREAD = 150;
/** Nearer than this to the guess, flying about is no progress. */
const SEARCH_AREA = 1000;

/** Searches where a cloaked enemy is thought to be. A carrier leaves that to its craft. */
export function hunt(battle: Battle, unit: number, hull: Hull, enemy: number): void {
  const { guessX, guessY, lot, gunsLeft, scoredAt } = battle.units;
  const x = guessX[enemy] + cos(lot[unit] % 360) * SPREAD;
  const y = guessY[enemy] + sin(lot[unit] % 360) * SPREAD;
  const left = makeFor(battle, unit, hull, x, y, gunsLeft[unit] > 0 ? 0 : hull.preferredRange);
  noteProgress(battle, unit, Math.max(left, SEARCH_AREA));
  scoredAt[unit] = battle.state.tick;
}
