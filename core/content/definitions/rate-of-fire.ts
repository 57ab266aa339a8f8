/** How often a weapon fires and what a shot deals. The battle, the figures and the checks all reckon with these. */
import { LIMITS } from '../../limits';
import type { Weapon } from './weapon';
import { weaponTraitsOf } from './weapon-kinds';

/** Only a beam lasts. */
export function durationOf(weapon: Weapon): number {
  return weaponTraitsOf(weapon).instant ? weapon.duration : 0;
}

/** A mount's round of work: it winds up, fires a burst, and pauses. Times are in seconds. */
export interface FiringCycle {
  /** From the end of a burst until the next barrel is loaded. */
  pause: number;
  /** The whole round. */
  cycle: number;
  shotsPerSecond: number;
  /** How many times as often as one barrel it fires. */
  barrelFactor: number;
}

/** Barrels take turns: while one winds up and fires, the others reload. Only one can be firing at a time. */
export function firingCycleOf(weapon: Weapon, barrels = 1): FiringCycle {
  const { charge, burst, burstDelay, reload } = weapon;
  const busy = charge + burst * durationOf(weapon) + (burst - 1) * burstDelay;
  const wait = (busy + reload) / barrels - busy;
  const leastPause = burst > 1 ? Math.min(burstDelay, reload / barrels) : 0;
  const pause = Math.max(wait, leastPause);
  const cycle = busy + pause;
  return {
    pause,
    cycle,
    shotsPerSecond: burst / cycle,
    barrelFactor: wait >= leastPause ? barrels : (busy + reload) / cycle,
  };
}

/** What one shot comes to in the end: so many projectiles of a weapon, which is another one if it splits. */
export interface Payload {
  weapon: Weapon;
  count: number;
}

export type FindWeapon = (key: string) => Weapon | undefined;

export function payloadOf(fired: Weapon, find?: FindWeapon): Payload {
  if (weaponTraitsOf(fired).instant) return { weapon: fired, count: 1 };
  const payload = { weapon: fired, count: fired.pellets };
  for (const passed = new Set([fired]); ; passed.add(payload.weapon)) {
    const { weapon: key, count } = payload.weapon.split;
    const piece = key === undefined ? undefined : find?.(key);
    if (!piece || passed.has(piece) || passed.size > LIMITS.splitDepth) return payload;
    payload.weapon = piece;
    payload.count *= count;
  }
}

/** The damage to one hull of some projectiles or beams that hit. A fuse bursts short. */
export function hitDamageOf(weapon: Weapon, count = 1): number {
  const { damage, fuse, blastRadius } = weapon;
  const burstsShort = blastRadius > 0 && !weaponTraitsOf(weapon).instant;
  return damage * count * (burstsShort ? Math.max(0, 1 - fuse / blastRadius) : 1);
}

/** One shot's damage to one hull when every projectile hits. A beam misses by its accuracy. */
export function shotDamageOf({ weapon, count }: Payload): number {
  return weaponTraitsOf(weapon).instant
    ? weapon.damage * weapon.accuracy * count
    : hitDamageOf(weapon, count);
}

export const LAYERS = ['shield', 'armor', 'hull'] as const;
export type DefenseLayer = (typeof LAYERS)[number];

export function factorAgainst({ vsShield, vsArmor, vsHull }: Weapon, layer: DefenseLayer): number {
  return layer === 'shield' ? vsShield : layer === 'armor' ? vsArmor : vsHull;
}

/** Whether a hit does something besides damage. */
export function hasSideEffect({ perk, perkChance, push }: Weapon): boolean {
  return push !== 0 || (perk !== undefined && perkChance > 0);
}
