import type { Effect } from '../../content/definitions/ability';
import { nextRandom } from '../../math/random';
import { gapTo, hullOfUnit, type Battle } from '../battle';
import { ticksIn } from '../clock';
import { ESCAPED } from '../state';
import { harm } from '../damage/damage';
import { addPerk, hasPerk, removePerk } from '../damage/perks';
import { BADLY_HURT, isUnderAttack, restore, worstShare } from '../damage/stats';
import { doom } from '../damage/status';
import { isPiloted } from '../player/seats';
import { wantsCloak } from './cloaking';
import { callForCraft, isTimeToLaunch, roomFor } from '../weapons/launches';

export type Aim = 'self' | 'friend' | 'enemy';

/** All that a captain knows about one kind of effect. */
export interface Rung<Kind extends Effect = Effect> {
  /** The chance of using it, for an ability that gives none. */
  chance: number;
  aim(battle: Battle, effect: Kind): Aim;
  /** Whether the effect is called for on this unit. `losing` says whether the user's side faces defeat. */
  isNeeded(battle: Battle, effect: Kind, target: number, losing: () => boolean): boolean;
  /** Whether the user could bring it about at all. Without this, it always can. */
  isPossible?(battle: Battle, effect: Kind, user: number): boolean;
  apply(battle: Battle, effect: Kind, target: number, user: number, ability: string): void;
}

/** A good perk would run out unused on a ship that has not met the enemy yet. */
function isInTheFight(battle: Battle, unit: number): boolean {
  const target = battle.units.target[unit];
  return (
    isUnderAttack(battle, unit) ||
    (target >= 0 && gapTo(battle, unit, target) <= hullOfUnit(battle, unit).longestRange)
  );
}

/** The ladder, from the top rung down. */
export const LADDER: { [Kind in Effect as Kind['tag']]: Rung<Kind> } = {
  'try-escape': {
    chance: 0.5,
    aim: () => 'self',
    isNeeded: (battle, _, unit, losing) =>
      !battle.units.triedEscape[unit] &&
      (hullOfUnit(battle, unit).type.tactics.retreats || isPiloted(battle, unit)) &&
      losing(),
    apply(battle, { success }, unit) {
      battle.units.triedEscape[unit] = 1;
      if (nextRandom(battle.state.random) < success) doom(battle, unit, ESCAPED, -1);
    },
  },
  'add-stat': {
    chance: 0.7,
    aim: () => 'friend',
    isNeeded: (battle, { stat }, unit) => worstShare(battle, unit, stat) < BADLY_HURT,
    apply: (battle, { stat, amount }, unit) => restore(battle, unit, stat, amount),
  },
  'remove-perk': {
    chance: 0.7,
    aim: ({ setup }, { perk }) => (setup.perks[perk].harmful ? 'friend' : 'enemy'),
    isNeeded: (battle, { perk }, unit) => hasPerk(battle, unit, perk),
    apply: (battle, { perk }, unit) => removePerk(battle, unit, perk),
  },
  'add-perk': {
    chance: 0.5,
    aim: ({ setup }, { perk }) => (setup.perks[perk].harmful ? 'enemy' : 'friend'),
    isNeeded(battle, { perk: key }, unit) {
      const perk = battle.setup.perks[key];
      if (hasPerk(battle, unit, key)) return false;
      if (perk.repairPerSecond > 0 && worstShare(battle, unit, 'hull') < BADLY_HURT) return true;
      return perk.harmful || (perk.cloaks ? wantsCloak(battle, unit, perk) : isInTheFight(battle, unit));
    },
    apply: (battle, { perk }, unit, user) => addPerk(battle, unit, perk, user),
  },
  launch: {
    chance: 0.9,
    aim: () => 'self',
    isNeeded: (battle, effect, unit) =>
      (isUnderAttack(battle, unit) || isTimeToLaunch(battle, unit, effect)) &&
      roomFor(battle, unit, effect) > 0,
    isPossible: (battle, effect, user) => roomFor(battle, user, effect) > 0,
    apply: (battle, effect, _, user, ability) => callForCraft(battle, user, effect, ability),
  },
  'inflict-damage': {
    chance: 0.9,
    aim: () => 'enemy',
    isNeeded: () => true,
    apply: (battle, { amount }, unit, user, cause) => void harm(battle, unit, amount, cause, user),
  },
  defend: {
    chance: 0.5,
    aim: () => 'self',
    isNeeded: (battle, _, unit) =>
      battle.state.tick >= battle.units.defendUntil[unit] && isUnderAttack(battle, unit),
    apply({ units, state }, { share, duration }, unit) {
      units.defendShare[unit] = share;
      units.defendUntil[unit] = state.tick + ticksIn(duration);
    },
  },
};
