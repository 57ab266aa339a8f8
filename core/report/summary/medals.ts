/** The medal that a battle earns, and a player's best results in a scenario. */
import * as z from 'zod';
import { inFigures } from '../../scenario/credits';
import type { Scenario } from '../../scenario/elements/scenario';
import type { Summary } from './summary';

/** From the lowest. */
export const MEDALS = ['bronze', 'silver', 'gold'] as const;
export type Medal = (typeof MEDALS)[number];

/** The best medal, the highest score and the shortest time of some victories. Each may come from another. */
export const bestSchema = z.looseObject({
  medal: z.enum(MEDALS),
  score: z.number(),
  seconds: z.number().min(0),
});
export type Best = z.infer<typeof bestSchema>;

/** What a scenario asks for silver and gold. */
export interface MedalRule extends Pick<Scenario, 'silverScore' | 'goldScore'> {
  /** How many of its objectives are secondary or bonus. */
  optional: number;
}

type Result = Pick<Summary, 'outcome' | 'score' | 'seconds' | 'objectives'>;

export function medalRuleOf(
  { silverScore, goldScore }: Scenario,
  objectives: readonly { kind: string }[],
): MedalRule {
  return { silverScore, goldScore, optional: objectives.filter(({ kind }) => kind !== 'primary').length };
}

/** What a medal takes besides the victory. */
function demandOf(medal: Medal, rule: MedalRule): { score: number } | { objectives: number } {
  if (medal === 'bronze') return { objectives: 0 };
  const score = medal === 'gold' ? rule.goldScore : rule.silverScore;
  return score === undefined
    ? { objectives: Math.ceil(rule.optional / (medal === 'gold' ? 1 : 2)) }
    : { score };
}

/** The rule in words, such as "Win, and score 800". */
export function describeMedal(medal: Medal, rule: MedalRule): string {
  const demand = demandOf(medal, rule);
  if ('score' in demand) return `Win, and score ${inFigures(demand.score)}`;
  if (demand.objectives === 0) return 'Win';
  return demand.objectives === rule.optional
    ? 'Win, and meet every optional objective'
    : `Win, and meet ${demand.objectives} of the ${rule.optional} optional objectives`;
}

/** Only a victory earns anything. An objective that the scenario has dropped is not held against the player. */
export function earnedBy(
  { outcome, score, seconds, objectives }: Result,
  scenario: Scenario,
): Best | undefined {
  if (outcome !== 'victory') return undefined;
  const rule = medalRuleOf(scenario, objectives);
  const met = objectives.filter(
    ({ kind, state }) => kind !== 'primary' && (state === 'complete' || state === 'dropped'),
  ).length;
  const medal = MEDALS.findLast((each) => {
    const demand = demandOf(each, rule);
    return 'score' in demand ? score >= demand.score : met >= demand.objectives;
  }) as Medal;
  return { medal, score, seconds };
}

export function bestOf(earned: Best, before: Best = earned): Best {
  return {
    ...before,
    medal: MEDALS[Math.max(MEDALS.indexOf(earned.medal), MEDALS.indexOf(before.medal))],
    score: Math.max(earned.score, before.score),
    seconds: Math.min(earned.seconds, before.seconds),
  };
}
