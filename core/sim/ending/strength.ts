/** What units are worth in a fight, by their figures. */
import { mostActiveOf } from '../../content/definitions/ability';
import { shotDamageOf } from '../../content/definitions/rate-of-fire';
import { hullOfUnit, type Battle } from '../battle';
import { statOf } from '../damage/stats';
import { damagePerSecond, type Gun } from '../gun';
import type { Hull } from '../hull';

/** Damage a second, and the damage that it takes to put an end to that. */
export interface Strength {
  fire: number;
  toughness: number;
}

/** Rounds that would be spent sooner than this many seconds are counted as if they were spread over that time. */
export const FIGHT_SECONDS = 30;

/** `rounds` is negative for a gun that never runs out. */
export function fireOfGun(hull: Hull, gun: Gun, rounds: number): number {
  const steady = damagePerSecond(gun) / (gun.weapon.energy > 0 ? hull.battery.slowdown : 1);
  return rounds < 0 ? steady : Math.min(steady, (rounds * shotDamageOf(gun.payload)) / FIGHT_SECONDS);
}

function hullNamed({ rules }: Battle, key: string): Hull {
  return rules.hulls[rules.hullNumbers.get(key) ?? 0];
}

/** What a shield makes good in a fight, if it is left alone for half of it. */
function rechargeOf({ shield, type }: Hull): number {
  return shield > 0 ? (type.shield.recharge * FIGHT_SECONDS) / 2 : 0;
}

function fullFireOf(hull: Hull): number {
  return hull.guns.reduce((sum, gun) => sum + fireOfGun(hull, gun, gun.weapon.ammo ?? -1), 0);
}

/** What a hull's abilities add: their damage, and the guns of the craft that they launch. */
function fireOfAbilities(battle: Battle, hull: Hull): number {
  let fire = 0;
  for (const key of hull.type.abilities) {
    const { effects, cooldown } = battle.setup.abilities[key];
    for (const effect of effects) {
      if (effect.tag === 'inflict-damage') fire += effect.amount / Math.max(1, cooldown);
      if (effect.tag === 'launch')
        fire += Math.min(effect.count, mostActiveOf(effect)) * fullFireOf(hullNamed(battle, effect.ship));
    }
  }
  return fire;
}

/** Adds the craft that wait in a hull's hangars. Only those that have room in space add their fire. */
function addCraft(
  battle: Battle,
  hull: Hull,
  sum: Strength,
  countOf: (hangar: number) => [waiting: number, out: number],
): Strength {
  hull.type.hangars.forEach(({ ship, maxActive }, i) => {
    const craft = hullNamed(battle, ship);
    const [waiting, out] = countOf(i);
    sum.fire += Math.min(waiting, Math.max(0, maxActive - out)) * fullFireOf(craft);
    sum.toughness += waiting * craft.toughness;
  });
  return sum;
}

/** That of a unit which has yet to arrive. */
export function strengthOfHull(battle: Battle, hull: Hull): Strength {
  const own = {
    fire: fullFireOf(hull) + fireOfAbilities(battle, hull),
    toughness: hull.toughness + rechargeOf(hull),
  };
  return addCraft(battle, hull, own, (i) => [hull.type.hangars[i].stock, 0]);
}

/** What a unit has left of its shield, armor and health. */
export function toughnessOf(battle: Battle, unit: number): number {
  return statOf(battle, unit, 'hull') + statOf(battle, unit, 'armor') + statOf(battle, unit, 'shield');
}

/** That of what still works, with the craft that it has aboard. */
export function strengthOfUnit(battle: Battle, unit: number): Strength {
  const { units, mounts, hangars } = battle;
  const hull = hullOfUnit(battle, unit);
  const own = {
    fire: units.commanded[unit] ? fireOfAbilities(battle, hull) : 0,
    toughness: toughnessOf(battle, unit) + rechargeOf(hull) * units.shielding[unit],
  };
  hull.guns.forEach((gun, i) => {
    const mount = units.firstMount[unit] + i;
    if (mounts.working[mount] && !mounts.drained[mount]) own.fire += fireOfGun(hull, gun, mounts.ammo[mount]);
  });
  if (units.launching[unit] === 0) return own;
  return addCraft(battle, hull, own, (i) => {
    const row = units.firstHangar[unit] + i;
    return [hangars.stock[row] + hangars.stowed[row], hangars.out[row]];
  });
}

export function fireOf(battle: Battle, unit: number): number {
  return strengthOfUnit(battle, unit).fire;
}
