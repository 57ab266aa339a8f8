import { objectiveText, type Objective } from '../../scenario/elements/logic';
import type { Names } from '../../scenario/names';
import type { ObjectiveState } from '../../scenario/contexts/world';
import type { Battle } from '../../sim/battle';

export interface ObjectiveSummary {
  id: string;
  text: string;
  kind: Objective['kind'];
  mission: string | null;
  state: ObjectiveState;
  /** For one that failed because it could no longer be met: why. */
  reason: string | null;
  /** The points that completing it earns. */
  score: number;
  /** Whether the player has been told of it. */
  known: boolean;
}

/** The player learns of an objective once it is not hidden and its mission has started, or once it is settled. */
export function isKnown({ rules, state: { logic } }: Battle, number: number): boolean {
  const { hidden, state } = logic.objectives[number];
  const { mission } = rules.plan.objectives[number];
  return !hidden && (state !== 'open' || logic.missions[mission].state !== 'waiting');
}

export function summariseObjectives(battle: Battle, names: Names): ObjectiveSummary[] {
  const { objectives, missions } = battle.rules.plan;
  return objectives.map(({ value, mission }, number) => ({
    id: value.id ?? '',
    text: objectiveText(value, names),
    kind: value.kind,
    mission: missions[mission].id || null,
    state: battle.state.logic.objectives[number].state,
    reason: battle.state.logic.objectives[number].reason ?? null,
    score: value.score,
    known: isKnown(battle, number),
  }));
}

/** Such as "met" or "failed: Claw has escaped". An objective that is still open when the battle is over was not met. */
export function stateInWords(state: ObjectiveState, isOver: boolean, reason: string | null = null): string {
  if (reason !== null) return `${state}: ${reason}`;
  return state === 'complete' ? 'met' : state === 'open' && isOver ? 'not met' : state;
}

/** Whether points are worth a mention: some have been earned, or the player knows of some to earn. */
export function isScored({ score, objectives }: { score: number; objectives: ObjectiveSummary[] }): boolean {
  return score !== 0 || objectives.some((each) => each.known && each.score !== 0);
}
