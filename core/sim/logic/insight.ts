import { actionKindOf } from '../../scenario/actions';
import { conditionKindOf, describeConditions, innerOf, progressOf } from '../../scenario/conditions';
import type { Condition, Progress } from '../../scenario/conditions/kind';
import type { Names } from '../../scenario/names';
import type { Battle } from '../battle';
import { TICKS_PER_SECOND } from '../clock';
import { Lookout, tickAt } from './lookout';
import type { Gate } from './plan';
import { isArmed, restedAt } from './triggers';

/** What the debugger and the list of objectives show. Looking changes nothing in the battle. */

export interface ConditionInsight {
  /** For `<all>`, `<any>` and `<not>`, just the tag. */
  text: string;
  /** Nothing for a chance that has not been rolled. */
  holds: boolean | undefined;
  /** The numbers behind it. */
  detail: string;
  inner: ConditionInsight[];
}

export interface TriggerStanding {
  state: 'armed' | 'resting' | 'waiting' | 'spent' | 'disabled' | 'dormant';
  /** Why it is not firing now, in words. */
  reason: string;
}

function look(lookout: Lookout, gate: Gate, rolls: readonly number[], names: Names): ConditionInsight[] {
  lookout.wouldPass(gate, rolls);
  const insight = (condition: Condition): ConditionInsight => {
    const kind = conditionKindOf(condition);
    const isUnrolled = 'odds' in kind && lookout.rollOf(condition) === undefined;
    return {
      text: 'conditions' in condition ? condition.tag : kind.sentence(condition, names),
      holds: isUnrolled ? undefined : kind.holds(condition, lookout),
      detail: kind.detail?.(condition, lookout) ?? '',
      inner: innerOf(condition).map(insight),
    };
  };
  return gate.conditions.map(insight);
}

function lookoutFrom(battle: Battle, mission: number): Lookout {
  return Object.assign(new Lookout(battle), { from: mission });
}

export function standingOf(battle: Battle, number: number, names: Names): TriggerStanding {
  const { plan } = battle.rules;
  const { logic, tick } = battle.ledger;
  const { steps, mission } = plan.triggers[number];
  const { step, since, enabled } = logic.triggers[number];
  const until = (then: number): string => `${((then - tick) / TICKS_PER_SECOND).toFixed(1)} s`;
  if (step >= 0) {
    const { gate, seconds } = steps[step];
    const next = steps.slice(step).find((each) => !each.gate)?.action;
    const what = !gate
      ? 'for room on the table'
      : seconds > 0
        ? until(since + tickAt(seconds))
        : `until ${describeConditions(gate.conditions, names)}`;
    return {
      state: 'waiting',
      reason: `Waits ${what}${next ? ` to ${actionKindOf(next).sentence(next, names)}` : ''}`,
    };
  }
  const { state } = logic.missions[mission];
  if (state !== 'running')
    return {
      state: 'dormant',
      reason: `Its mission ${state === 'ended' ? 'has ended' : 'has not been started'}`,
    };
  if (!enabled) return { state: 'disabled', reason: 'It is disabled' };
  if (!isArmed(battle, number)) return { state: 'spent', reason: 'It has fired, and does not repeat' };
  if (tick < restedAt(battle, number))
    return { state: 'resting', reason: `May fire again in ${until(restedAt(battle, number))}` };
  return { state: 'armed', reason: 'Waits for its condition' };
}

/** A trigger's conditions, and those that its actions are waiting for. */
export function triggerInsight(
  battle: Battle,
  number: number,
  names: Names,
): Record<'when' | 'until', ConditionInsight[]> {
  const { gate, steps, mission } = battle.rules.plan.triggers[number];
  const { step, rolls } = battle.ledger.logic.triggers[number];
  const lookout = lookoutFrom(battle, mission);
  const until = step < 0 ? undefined : steps[step].gate;
  return {
    when: look(lookout, gate, until ? [] : rolls, names),
    until: until ? look(lookout, until, rolls, names) : [],
  };
}

export function objectiveInsight(
  battle: Battle,
  number: number,
  names: Names,
): Record<'when' | 'failure', ConditionInsight[]> {
  const { gate, failure, mission } = battle.rules.plan.objectives[number];
  const { rolls, failureRolls } = battle.ledger.logic.objectives[number];
  const lookout = lookoutFrom(battle, mission);
  return { when: look(lookout, gate, rolls, names), failure: look(lookout, failure, failureRolls, names) };
}

export function objectiveProgress(battle: Battle, number: number): Progress | undefined {
  const { gate, mission } = battle.rules.plan.objectives[number];
  return progressOf(gate.conditions, lookoutFrom(battle, mission));
}
