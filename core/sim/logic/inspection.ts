import { specOf } from '../../content/fields/spec';
import type { Point } from '../../math/vector';
import { actionKindOf } from '../../scenario/actions';
import { isPause } from '../../scenario/actions/kind';
import { conditionKindOf, describeConditions, innerOf, progressOf } from '../../scenario/conditions';
import type { Condition, Progress } from '../../scenario/conditions/kind';
import type { Names } from '../../scenario/names';
import { subject, type Subject } from '../../scenario/elements/subject';
import type { Battle } from '../battle';
import { TICKS_PER_SECOND } from '../clock';
import { Lookout, tickAt } from './battle-world';
import { gatesOf, type Gate, type PlannedObjective, type PlannedTrigger } from './plan';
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

export function stateOf(battle: Battle, number: number): TriggerStanding['state'] {
  const { logic, tick } = battle.ledger;
  const { step, enabled } = logic.triggers[number];
  if (step >= 0) return 'waiting';
  if (logic.missions[battle.rules.plan.triggers[number].mission].state !== 'running') return 'dormant';
  if (!enabled) return 'disabled';
  if (!isArmed(battle, number)) return 'spent';
  return tick < restedAt(battle, number) ? 'resting' : 'armed';
}

/** Why a gate is shut although all but its chances hold. */
function lostRoll(lookout: Lookout, gate: Gate, rolls: readonly number[]): string | undefined {
  if (rolls.length === 0 || lookout.wouldPass(gate, rolls)) return undefined;
  const isAllChance = gate.leaves.length === gate.chances.length;
  return lookout.wouldPass(gate, [])
    ? `Its chance did not come off, and is ${isAllChance ? 'not rolled again' : 'rolled again only when the rest comes true anew'}`
    : undefined;
}

export function standingOf(battle: Battle, number: number, names: Names): TriggerStanding {
  const { logic, tick } = battle.ledger;
  const { gate, steps, mission } = battle.rules.plan.triggers[number];
  const { step, since, rolls } = logic.triggers[number];
  const until = (then: number): string => `${((then - tick) / TICKS_PER_SECOND).toFixed(1)} s`;
  const reasons: Record<TriggerStanding['state'], () => string> = {
    waiting() {
      const { gate: pause, seconds } = steps[step];
      const next = steps.slice(step).find((each) => !each.gate)?.action;
      const what = !pause
        ? 'for room on the table'
        : seconds > 0
          ? until(since + tickAt(seconds))
          : `until ${describeConditions(pause.conditions, names)}`;
      return `Waits ${what}${next ? ` to ${actionKindOf(next).sentence(next, names)}` : ''}`;
    },
    dormant: () =>
      `Its mission ${logic.missions[mission].state === 'ended' ? 'has ended' : 'has not been started'}`,
    disabled: () => 'It is disabled',
    spent: () => 'It has fired, and does not repeat',
    resting: () => `May fire again in ${until(restedAt(battle, number))}`,
    armed() {
      const insights = look(lookoutFrom(battle, mission), gate, rolls, names);
      const unmet = insights.findIndex(({ holds }) => holds === false);
      if (unmet < 0)
        return insights.every(({ holds }) => holds)
          ? 'Its condition holds, and it is about to fire'
          : 'Its chance is about to be rolled';
      const { detail } = insights[unmet];
      return `Waits until ${describeConditions([gate.conditions[unmet]], names)}${detail && ` (${detail})`}`;
    },
  };
  const state = stateOf(battle, number);
  const shut = state === 'armed' ? gate : state === 'waiting' ? steps[step].gate : undefined;
  return { state, reason: (shut && lostRoll(lookoutFrom(battle, mission), shut, rolls)) ?? reasons[state]() };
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

export function variablesOf({ rules, ledger }: Battle): Record<string, number> {
  return Object.fromEntries(
    [...rules.plan.numbers.variable].map(([name, number]) => [name, ledger.logic.variables[number]]),
  );
}

export function watchListOf(battle: Battle, mission: number): readonly number[] {
  return lookoutFrom(battle, mission).fleet({}).members;
}

/** What a trigger or an objective looks at and acts on. */
export interface Reach {
  regions: string[];
  units: number[];
  /** Where the units that it spawns are placed. */
  arrivals: Point[];
}

export function reachOf(battle: Battle, planned: PlannedTrigger | PlannedObjective): Reach {
  const lookout = lookoutFrom(battle, planned.mission);
  const actions = ('steps' in planned ? planned.steps : [])
    .map(({ action }) => action)
    .filter((action) => !isPause(action));
  const parts = [
    ...gatesOf(planned).flatMap(({ leaves }) =>
      leaves.map(({ leaf }) => ({ value: leaf, schema: conditionKindOf(leaf).schema })),
    ),
    ...actions.map((value) => ({ value, schema: actionKindOf(value).schema })),
  ];
  const spawns = battle.rules.plan.spawns
    .map(({ value }) => value)
    .filter((spawn) => actions.includes(spawn));
  const subjects: Subject[] = spawns.map(({ id }) => ({ spawn: id }));
  const regions = new Set<string>();
  for (const { value, schema } of parts) {
    const { byKey } = specOf(schema);
    const hasSubject = byKey.has('spawn');
    if (hasSubject) subjects.push(value as Subject);
    for (const [key, id] of Object.entries(value)) {
      const type = byKey.get(key)?.type;
      if (type?.kind !== 'link' || typeof id !== 'string' || (hasSubject && key in subject)) continue;
      if (type.target === 'region') regions.add(id);
      else if (type.target !== 'faction' && type.target in subject) subjects.push({ [type.target]: id });
    }
  }
  return {
    regions: [...regions],
    units: [...new Set(subjects.flatMap((each) => lookout.fleet(each).members))],
    arrivals: spawns.flatMap(({ region, from, units }) =>
      (region ?? from) ? [] : units.map(({ x, y }) => ({ x, y })),
    ),
  };
}
