import * as z from 'zod';
import { MISSION_STATES, OBJECTIVE_STATES } from '../../scenario/contexts/world';
import type { Plan } from './plan';

const whole = z.number().int();

/** A tick that no battle reaches. */
export const NEVER = 1_000_000_000;

/** The rolls for the `<chance>`s of some conditions. Empty while the rest of them does not hold. */
const rolls = z.array(z.number());

/** The part of the state that triggers, objectives and missions keep. Each list is in the order of the plan's. */
export const logicSchema = z.object({
  /** For each trigger and then each objective, the first tick on which it needs looking at. */
  wakeAt: z.array(whole),
  triggers: z.array(
    z.object({
      enabled: z.boolean(),
      /** Since its mission was last started: how often it has fired, and on which tick it last did, or -1. */
      times: whole,
      firedAt: whole,
      /** The step that it is waiting at, or -1, and the tick on which it came to that. */
      step: whole,
      since: whole,
      rolls,
    }),
  ),
  objectives: z.array(
    z.object({
      state: z.enum(OBJECTIVE_STATES),
      hidden: z.boolean(),
      rolls,
      failureRolls: rolls,
      /** For one that failed because it could no longer be met: why, such as "Claw has escaped". */
      reason: z.string().optional(),
    }),
  ),
  missions: z.array(z.object({ state: z.enum(MISSION_STATES), startedAt: whole, plays: whole })),
  /**
   * For each spawn, the units that it has made and not forgotten. A mission's watch list is those of its
   * spawns with `watch`, and its kill list those that are destroyed.
   */
  fleets: z.array(z.array(whole)),
  variables: z.array(z.number()),
  score: z.number(),
});

export type LogicState = z.infer<typeof logicSchema>;
type TriggerState = LogicState['triggers'][number];

export function freshTrigger({ value }: Plan['triggers'][number]): TriggerState {
  return { enabled: value.enabled, times: 0, firedAt: -1, step: -1, since: 0, rolls: [] };
}

export function freshObjective({ value }: Plan['objectives'][number]): LogicState['objectives'][number] {
  return { state: 'open', hidden: value.hidden, rolls: [], failureRolls: [] };
}

export function freshLogic({ triggers, objectives, missions, spawns, numbers }: Plan): LogicState {
  return {
    wakeAt: [...triggers, ...objectives].map(() => 0),
    triggers: triggers.map(freshTrigger),
    objectives: objectives.map(freshObjective),
    missions: missions.map(({ running }) => ({
      state: running ? 'running' : 'waiting',
      startedAt: 0,
      plays: Number(running),
    })),
    fleets: spawns.map(() => []),
    variables: [...numbers.variable.keys()].map(() => 0),
    score: 0,
  };
}
