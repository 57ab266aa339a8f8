/** The points that the hunters get for each point of the gang, and what the reward is multiplied by. */
export const DIFFICULTIES = {
  easy: { odds: 1.7, pay: 0.75 },
  normal: { odds: 1.25, pay: 1 },
  hard: { odds: 0.8, pay: 1.5 },
};

export type Difficulty = keyof typeof DIFFICULTIES;

export const MOST_HUNTS = 100;

export interface BountyOptions {
  seed: number;
  difficulty: Difficulty;
  /** How often the bounty must be collected, from 1 to `MOST_HUNTS`. */
  hunts: number;
}

export const USUAL_BOUNTY = { difficulty: 'normal', hunts: 1 } as const;

/** A seed that nobody chose is below this, to be easy to pass on. */
export const FRESH_SEEDS = 1_000_000;
