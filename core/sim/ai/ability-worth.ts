/** What an ability would achieve against one enemy or another, so that a captain keeps it for one that is worth it. */
import type { Ability, Perk } from '../../content/definitions/ability';
import { length } from '../../math/vector';
import { gapTo, hullOfUnit, type Battle } from '../battle';
import { sees } from '../damage/environment';
import { healthShare, isUnderAttack, statOf } from '../damage/stats';
import { tougherThan } from '../sorts';
import { isAsGoodAsDead } from '../weapons/incoming';
import { topSpeed } from './chasing';
import { isToldToAttack } from './orders';

/** Another target is better when the ability achieves this many times as much there. */
const BETTER = 2;
/** A captain looks ahead for the length of the cooldown, but for no more seconds than these. */
const LONGEST_WAIT = 60;
/** A ship under attack with less than this share of its health keeps nothing back. */
const DESPERATE = 0.5;

/** The share of a unit's own fire that a perk is worth. Being slow or frail counts for half as much as being silent. */
function hindranceOf({ stuns, damageDealt, damageTaken, speed }: Perk): number {
  return stuns ? 1 : Math.abs(1 - damageDealt) + (Math.abs(1 - speed) + Math.abs(1 - damageTaken)) / 2;
}

/** In points of damage, dealt or prevented, against a unit with so much left to lose and so much damage a second. */
function effectOf({ setup }: Battle, { effects }: Ability, left: number, fire: number): number {
  let dealt = 0;
  let prevented = 0;
  for (const effect of effects) {
    if (effect.tag === 'inflict-damage') dealt += effect.amount;
    const perk = effect.tag === 'add-perk' ? setup.perks[effect.perk] : undefined;
    if (!perk?.harmful) continue;
    dealt += perk.damagePerSecond * perk.duration;
    prevented += hindranceOf(perk) * fire * perk.duration;
  }
  return Math.min(dealt, left) + prevented;
}

function effectOn(battle: Battle, ability: Ability, enemy: number): number {
  const left = statOf(battle, enemy, 'hull') + statOf(battle, enemy, 'armor') + battle.units.shield[enemy];
  const fire = battle.units.gunsLeft[enemy] > 0 ? hullOfUnit(battle, enemy).battery.fire : 0;
  return effectOf(battle, ability, left, fire);
}

function closingSpeed({ units: { x, y, vx, vy } }: Battle, unit: number, other: number): number {
  const [dx, dy] = [x[other] - x[unit], y[other] - y[unit]];
  return ((vx[unit] - vx[other]) * dx + (vy[unit] - vy[other]) * dy) / (length(dx, dy) + 1e-9);
}

/**
 * The enemy to use an ability on, given the one that is nearest to hand: that one, a much better one in range, or -1
 * to wait for one that is coming. `row` is the ability's, and this is asked once a second.
 */
export function worthiestEnemy(
  battle: Battle,
  user: number,
  ability: Ability,
  row: number,
  first: number,
  accepts: (enemy: number) => boolean,
): number {
  const { enemies, rules, abilities } = battle;
  if (isToldToAttack(battle, user, first)) return first;
  const least = effectOn(battle, ability, first) * BETTER;
  if (effectOf(battle, ability, Infinity, rules.mostFire) <= least) return first;
  const sort = tougherThan(hullOfUnit(battle, first).toughness);
  const isBetter = (enemy: number): boolean =>
    effectOn(battle, ability, enemy) > least &&
    !isAsGoodAsDead(battle, enemy) &&
    sees(battle, user, enemy) &&
    accepts(enemy);
  const toGo = (enemy: number): number => gapTo(battle, user, enemy) - ability.range;
  const within = ability.range + rules.largest;
  const near = enemies.nearest(user, within, sort, (enemy) => toGo(enemy) <= 0 && isBetter(enemy));
  if (near >= 0) {
    abilities.waited[row] = 0;
    return near;
  }
  if (isUnderAttack(battle, user) && healthShare(battle, user) < DESPERATE) return first;
  const seconds = Math.min(ability.cooldown, LONGEST_WAIT);
  // At first it hopes for whatever could come. Once it has waited in vain, it counts only on what is coming.
  const isHopeful = abilities.waited[row] < seconds;
  const isComing = (enemy: number): boolean =>
    toGo(enemy) <=
      seconds *
        (isHopeful ? topSpeed(battle, user) + topSpeed(battle, enemy) : closingSpeed(battle, user, enemy)) &&
    isBetter(enemy);
  const horizon = within + seconds * (topSpeed(battle, user) + rules.fastest);
  if (abilities.waited[row] >= 2 * seconds || enemies.nearest(user, horizon, sort, isComing) < 0)
    return first;
  abilities.waited[row]++;
  return -1;
}
