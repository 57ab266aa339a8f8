/** What can be chosen of a skirmish. */
import { percent } from '../../number-text';
import { describeCommander } from '../commanders';
import type { CommanderLevel } from '../elements/objects';
import type { Difficulty } from './bounty-terms';

/** Who leads each enemy side, and the points that an enemy team gets for each point of the player's team. */
export const ENEMIES: Record<Difficulty, { commander: CommanderLevel; points: number }> = {
  easy: { commander: 'novice', points: 0.85 },
  normal: { commander: 'veteran', points: 1 },
  hard: { commander: 'admiral', points: 1.1 },
};

/** Who leads the player's allies, at any difficulty. */
export const ALLIED_COMMANDER: CommanderLevel = 'veteran';

/** What a difficulty means, in a sentence. */
export function describeDifficulty(difficulty: Difficulty): string {
  const { commander, points } = ENEMIES[difficulty];
  const share = points === 1 ? 'as many points as you' : `${percent(points)} of your points`;
  return `The enemy is led by ${describeCommander(commander)}, and has ${share}.`;
}

/** `weight` multiplies the enemy's points, to make up for what the set-up itself gives or takes. */
export const SETUPS = {
  'head-on': { label: 'Head-on', weight: 1 },
  ambush: { label: 'Ambush', weight: 1 },
  'base-assault': { label: 'Base assault', weight: 1.3 },
  convoy: { label: 'Convoy', weight: 1.4 },
};

export type SetupName = keyof typeof SETUPS;

export const LEAST_SIDES = 2;
export const MOST_SIDES = 4;
export const MOST_POINTS = 1e12;

/** In place of a faction or an environment: the seed chooses. */
export const ANY = 'any';
/** In place of an environment: clear space. */
export const NONE = 'none';

export interface PickedDesign {
  /** A ship. Without `fit`, it may be a fit too, which stands for its own hull with that fit. */
  ship: string;
  /** The key of a fit of the ship. */
  fit?: string;
}

export interface ShipPick extends PickedDesign {
  count: number;
}

/** Definitions are named by `mod:id`, or by an id that only one mod has. */
export interface SideOptions {
  /** From 1 to `MOST_SIDES`. */
  team: number;
  /** A faction, a mod whose ships are of no faction, or `ANY`. */
  faction: string;
  picks: ShipPick[];
  /** Whether what the picks leave of the budget is spent at random. */
  fills: boolean;
}

export interface SkirmishOptions {
  seed: number;
  /** The budget of each side on the player's team. */
  points: number;
  difficulty: Difficulty;
  setup: SetupName;
  /** An environment, `ANY` or `NONE`. */
  environment: string;
  /** Whether a commander leads the player's ships too, as it does their allies'. */
  isLed?: boolean;
  /** The first is the player's. */
  sides: SideOptions[];
}

export function randomSide(team: number): SideOptions {
  return { team, faction: ANY, picks: [], fills: true };
}

export const USUAL_SKIRMISH: Omit<SkirmishOptions, 'points'> = {
  seed: 1,
  difficulty: 'normal',
  setup: 'head-on',
  environment: ANY,
  sides: [randomSide(1), randomSide(2)],
};
