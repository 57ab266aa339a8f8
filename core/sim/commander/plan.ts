/** A commander's plan: plain data that is saved with the battle, and that the window draws. */
import * as z from 'zod';

/** What a group is doing, and what players call that. */
export const TASKS = {
  advance: 'Advance',
  attack: 'Attack',
  hold: 'Hold',
  screen: 'Screen',
  flank: 'Flank',
  'fall-back': 'Fall back',
  'take-cover': 'Take cover',
  guard: 'Guard',
  capture: 'Capture',
  withdraw: 'Withdraw',
  crew: 'Left to the crews',
};

/** Why it does so, to follow "because". `target` is the name of the group's target. */
const REASONS = {
  search: () => 'no enemy is in sight',
  together: () => 'the fleet should come into range all at once',
  coming: (target) => `${target} is coming on, and the enemy's fast ships will arrive before the rest`,
  focus: (target) => `of the enemies in reach, ${target} loses the most fire for the least damage`,
  outranges: (target) => `its guns reach farther than those of ${target}`,
  carrier: (target) => `the enemy is attacking the carrier ${target}`,
  bombers: (target) => `bombers do better from the side, while ${target} meets the line`,
  drained: () => 'its shields need time to recharge',
  wounded: () => 'the enemy is firing on it, and others can better take that fire',
  wanted: (target) => `an objective turns on defeating ${target}`,
  protected: (target) => `an objective turns on keeping ${target}`,
  prize: (target) => `an objective turns on taking ${target}`,
  place: () => 'an objective turns on who is there',
  unsuited: () => 'no tactic would serve these ships better',
  beaten: () => 'these ships are too weak to fight',
  lost: () => 'the battle is lost, and these ships can still get away',
} satisfies Record<string, (target: string) => string>;

export type Task = keyof typeof TASKS;
export type Reason = keyof typeof REASONS;

const whole = z.number().int();

const groupSchema = z.object({
  /** Units, by their rows. One may have been lost since the plan was made. */
  members: z.array(whole),
  task: z.enum(Object.keys(TASKS) as Task[]),
  reason: z.enum(Object.keys(REASONS) as Reason[]),
  /** The unit that the task is about, and the place that the group makes for. It may have both, or neither. */
  target: whole.optional(),
  place: z.object({ x: z.number(), y: z.number() }).optional(),
});

export const planSchema = z.object({
  faction: whole,
  groups: z.array(groupSchema),
});

export type Group = z.infer<typeof groupSchema>;
export type CommanderPlan = z.infer<typeof planSchema>;

/** Such as "Guard, because an objective turns on keeping Dewpoint." */
export function describeGroup({ task, reason, target }: Group, nameOf: (unit: number) => string): string {
  const why: (target: string) => string = REASONS[reason];
  return `${TASKS[task]}, because ${why(target === undefined ? 'the enemy' : nameOf(target))}.`;
}
