/** Concentrating fire: each ship attacks the enemy whose loss takes away the most fire, soonest. */
import { shotDamageOf } from '../../../content/definitions/rate-of-fire';
import { length } from '../../../math/vector';
import type { Aims } from '../aims';
import { bestOf } from '../best';
import { chanceToHit, damageToEnd } from '../figures';
import type { Squad } from '../squads';
import { gapBetween, toughnessOf, type Ship } from '../view';
import type { Decision, Tactic } from './tactic';

/** A ship's present target counts this many times, since turning to another costs time. */
const STAYING = 1.3;
/** An enemy that is this many seconds of flight away counts half. */
const HALF_WORTH = 15;
/** One that others' first shots will end, or their fire within this many seconds, counts only this share. */
const DOOMED_SECONDS = 1.5;
const DOOMED_SHARE = 0.1;
/** A ship has reached an enemy at this share of its main gun's range, and gains on it by at least this share of its speed. */
const IN_RANGE = 0.9;
const LEAST_GAIN = 0.1;

/** The share of a ship that another destroys in a second, from some distance. */
export function killRate(ship: Ship, target: Ship, gap: number): number {
  let rate = 0;
  for (const { gun, fire } of ship.guns) {
    if (gap > gun.range || gap < gun.minRange) continue;
    if (gun.savesFor.length > 0 && !gun.savesFor.some((sort) => sort.has(target.hull))) continue;
    rate += (fire * chanceToHit(gun, target.hull, gap)) / damageToEnd(gun, target);
  }
  return rate;
}

/** Seconds until a ship has an enemy in range, if both go on as they do. Infinity when it never will. */
function secondsToReach(ship: Ship, enemy: Ship): number {
  const { preferredRange, longestRange, battery } = ship.hull;
  const [dx, dy] = [enemy.x - ship.x, enemy.y - ship.y];
  const gap = gapBetween(ship, enemy);
  const away = (dx * enemy.vx + dy * enemy.vy) / (length(dx, dy) + 1e-9);
  if (away >= ship.speed && gap > longestRange) return Infinity;
  const toGo = Math.max(0, gap - Math.max(preferredRange, (battery.main?.range ?? 0) * IN_RANGE));
  return toGo / Math.max(ship.speed * LEAST_GAIN, ship.speed - away);
}

export function chooseTarget(ship: Ship, { enemies }: Squad): Ship | undefined {
  const { preferredRange, longestRange, battery } = ship.hull;
  const scoreOf = (enemy: Ship): number => {
    const gap = Math.max(battery.keepOut, Math.min(gapBetween(ship, enemy), preferredRange, longestRange));
    const isOwn = enemy.unit === ship.target;
    const isDoomed =
      Math.max(enemy.claimed, isOwn ? 0 : enemy.incoming * DOOMED_SECONDS) >= toughnessOf(enemy);
    return (
      (enemy.worth * killRate(ship, enemy, gap) * (isDoomed ? DOOMED_SHARE : isOwn ? STAYING : 1)) /
      (1 + secondsToReach(ship, enemy) / HALF_WORTH)
    );
  };
  return bestOf(enemies, scoreOf, 0);
}

/** The order to attack an enemy. The ships that are asked after this one reckon with its first shots. */
export function attackOn(ship: Ship, enemy: Ship, { wanted }: Aims, range?: number): Decision {
  for (const { gun } of ship.guns) enemy.claimed += shotDamageOf(gun.payload) * gun.barrels;
  const target = enemy.unit;
  const outranges = range !== undefined && range > enemy.hull.longestRange && enemy.guns.length > 0;
  const reason = wanted.has(target) ? 'wanted' : outranges ? 'outranges' : 'focus';
  return { task: 'attack', reason, target, order: { tag: 'attack', target, range } };
}

export const focus: Tactic =
  ({ squad, aims }) =>
  (ship) => {
    const enemy = chooseTarget(ship, squad);
    return enemy && attackOn(ship, enemy, aims);
  };
