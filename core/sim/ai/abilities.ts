import { isPiloted } from '../player/seats';
import type { Ability, Effect } from '../../content/definitions/ability';
import { nextRandom } from '../../math/random';
import { gapTo, hullOfUnit, idOfUnit, isActive, secondsOf, type Battle } from '../battle';
import { ticksIn } from '../clock';
import { areHostile } from '../hostility';
import { ANY_HULL } from '../sorts';
import { ACTIVE } from '../state';
import { worthiestEnemy } from './ability-worth';
import { LADDER, type Aim, type Rung } from './effects';
import { sees } from '../damage/environment';
import { dropCloak } from '../sensors/decloaking';
import { holdsFire } from './cloaking';
import { statOf } from '../damage/stats';

const RUNGS = Object.entries(LADDER) as [Effect['tag'], Rung][];

/**
 * For each faction, whether its side faces defeat. Strength is the health and armor of armed, active
 * units. A side does once it has lost a quarter of it and has under a third of its enemies', or has
 * lost two thirds and has less than they. Losses from before any of its present units arrived are another fight's.
 */
function findLosers(battle: Battle): boolean[] {
  const { units, rules } = battle;
  const brought = rules.sides.map(() => 0);
  const left = rules.sides.map(() => 0);
  const since = rules.sides.map(() => Infinity);
  for (const unit of battle.active) {
    const side = rules.sides[units.faction[unit]];
    if (hullOfUnit(battle, unit).armed) since[side] = Math.min(since[side], units.arrivedAt[unit]);
  }
  for (let unit = 0; unit < units.count; unit++) {
    const { armed, health, armor } = hullOfUnit(battle, unit);
    const side = rules.sides[units.firstFaction[unit]];
    if (!armed || (units.status[unit] !== ACTIVE && units.lostAt[unit] <= since[side])) continue;
    brought[side] += health + armor;
    if (units.status[unit] === ACTIVE)
      left[rules.sides[units.faction[unit]]] += statOf(battle, unit, 'hull') + statOf(battle, unit, 'armor');
  }
  return rules.sides.map((side) => {
    const enemies = left.reduce(
      (sum, strength, other) => sum + (areHostile(battle, side, other) ? strength : 0),
      0,
    );
    const kept = brought[side] > 0 ? left[side] / brought[side] : 0;
    return (kept < 3 / 4 && left[side] < enemies / 3) || (kept < 1 / 3 && left[side] < enemies);
  });
}

/** The unit to use something on: the ship itself, else its target, else the nearest in range. -1 when there is none. */
function findTarget(
  battle: Battle,
  user: number,
  { range }: Ability,
  aim: Aim,
  accepts: (unit: number) => boolean,
): number {
  const { units, enemies, rules } = battle;
  if (aim !== 'enemy' && accepts(user)) return user;
  const fits = (unit: number): boolean =>
    gapTo(battle, user, unit) <= range && sees(battle, user, unit) && accepts(unit);
  if (aim === 'self' || range === 0) return -1;
  if (aim === 'friend') return enemies.nearestFriend(user, range + rules.largest, ANY_HULL, fits);
  const own = units.target[user];
  const isEnemy = isActive(battle, own) && areHostile(battle, units.faction[user], units.faction[own]);
  return isEnemy && fits(own) ? own : enemies.nearest(user, range + rules.largest, ANY_HULL, fits);
}

/** Every effect of the ability takes place: on the target if it is meant for such a one, or else on whom it suits. */
function perform(
  battle: Battle,
  user: number,
  ability: Ability,
  row: number,
  aim: Aim,
  target: number,
  losing: () => boolean,
): void {
  const { units, abilities, state } = battle;
  units.energy[user] -= ability.energy;
  abilities.readyAt[row] = state.tick + ticksIn(ability.cooldown);
  battle.events?.push({
    t: secondsOf(battle),
    type: 'ability',
    unit: idOfUnit(battle, user),
    ability: ability.id,
    target: idOfUnit(battle, target),
  });
  // It gives a ship away as a shot does. The ability's own effects may cloak it again.
  if (aim === 'enemy') dropCloak(battle, user);
  for (const effect of ability.effects) {
    const rung: Rung = LADDER[effect.tag];
    // A ship that wants an ability for its other effects does not leave a battle that it is winning.
    if (effect.tag === 'try-escape' && !rung.isNeeded(battle, effect, user, losing)) continue;
    const its = rung.aim(battle, effect);
    const unit = its === aim ? target : findTarget(battle, user, ability, its, () => true);
    if (unit >= 0) rung.apply(battle, effect, unit, user, ability.id);
  }
}

/** Goes down the ladder, and stops at the first ability that is used. */
function consider(battle: Battle, user: number, losing: () => boolean): void {
  const { units, abilities, state, setup } = battle;
  const ready = hullOfUnit(battle, user).type.abilities.flatMap((key, i) => {
    const row = units.firstAbility[user] + i;
    const ability = setup.abilities[key];
    return abilities.readyAt[row] <= state.tick && ability.energy <= units.energy[user]
      ? { ability, row }
      : [];
  });
  for (const [tag, rung] of RUNGS) {
    for (const { ability, row } of ready) {
      for (const effect of ability.effects) {
        if (effect.tag !== tag) continue;
        const aim = rung.aim(battle, effect);
        if (aim === 'enemy' && units.cloaked[user] && holdsFire(battle, user)) continue;
        const needs = (unit: number): boolean => rung.isNeeded(battle, effect, unit, losing);
        let target = findTarget(battle, user, ability, aim, needs);
        if (target >= 0 && aim === 'enemy')
          target = worthiestEnemy(battle, user, ability, row, target, needs);
        if (target < 0) continue;
        if (nextRandom(state.random) >= (ability.chance ?? rung.chance)) break;
        perform(battle, user, ability, row, aim, target, losing);
        return;
      }
    }
  }
}

/** The pilot uses an ability, if it is ready and there is somebody to use it on: whoever needs it, or else whoever it suits. */
export function useByHand(battle: Battle, user: number, number: number): void {
  const { units, abilities, state, setup } = battle;
  const key = number < 0 ? undefined : hullOfUnit(battle, user).type.abilities.at(number);
  if (key === undefined || !units.commanded[user] || units.stunned[user]) return;
  const ability = setup.abilities[key];
  const row = units.firstAbility[user] + number;
  const effect = ability.effects.at(0);
  if (!effect || abilities.readyAt[row] > state.tick || ability.energy > units.energy[user]) return;
  const isPossible = (each: Effect): boolean =>
    (LADDER[each.tag] as Rung).isPossible?.(battle, each, user) ?? true;
  if (!ability.effects.some(isPossible)) return;
  // The trees that find targets are not saved, so between decisions they must be made anew.
  battle.enemies.startRound(battle.active, []);
  const rung: Rung = LADDER[effect.tag];
  const aim = rung.aim(battle, effect);
  const always = (): boolean => true;
  // A pilot who cloaks means their own ship, whatever a captain would think of it.
  const wantsToHide = effect.tag === 'add-perk' && setup.perks[effect.perk].cloaks && !units.cloaked[user];
  const needs = (unit: number): boolean =>
    (wantsToHide && unit === user) || rung.isNeeded(battle, effect, unit, always);
  const needy = findTarget(battle, user, ability, aim, needs);
  const target = needy >= 0 ? needy : findTarget(battle, user, ability, aim, always);
  if (target >= 0) perform(battle, user, ability, row, aim, target, always);
}

/** The captain of each unit that has a bridge and is not stunned may use one ability. */
export function useAbilities(battle: Battle): void {
  const { units } = battle;
  let losers: boolean[] | undefined;
  // Who may act is settled first, so that a stun from earlier in the file wins no exchange.
  const users = battle.active.filter(
    (unit) =>
      hullOfUnit(battle, unit).type.abilities.length > 0 &&
      units.commanded[unit] &&
      !units.stunned[unit] &&
      !isPiloted(battle, unit),
  );
  // A captain can answer what was done before its turn, so the turns run either way through the file.
  if (users.length > 1 && nextRandom(battle.state.random) < 0.5) users.reverse();
  for (const user of users)
    consider(
      battle,
      user,
      () => units.routedAt[user] > 0 || (losers ??= findLosers(battle))[units.faction[user]],
    );
}
