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
import { BattleWorld, tickAt } from './battle-world';
import { gatesOf, type Gate, type PlannedObjective, type PlannedTrigger } from './plan';
import { isArmed, restedAt } from './triggers';

/** What the debugger and the list of objectives show. Looking changes nothing in the battle. */

export interface InspectedCondition {
  /** For `<all>`, `<any>` and `<not>`, just the tag. */
  text: string;
  /** Nothing for a chance that has not been rolled. */
  holds: boolean | undefined;
  /** The numbers behind it. */
  detail: string;
  inner: InspectedCondition[];
}

export interface TriggerStanding {
  state: 'armed' | 'resting' | 'waiting' | 'spent' | 'disabled' | 'dormant';
  /** Why it is not firing now, in words. */
  reason: string;
}

function look(world: BattleWorld, gate: Gate, rolls: readonly number[], names: Names): InspectedCondition[] {
  world.wouldPass(gate, rolls);
  const inspect = (condition: Condition): InspectedCondition => {
    const kind = conditionKindOf(condition);
    const isUnrolled = 'odds' in kind && world.rollOf(condition) === undefined;
    return {
      text: 'conditions' in condition ? condition.tag : kind.sentence(condition, names),
      holds: isUnrolled ? undefined : kind.holds(condition, world),
      detail: kind.detail?.(condition, world) ?? '',
      inner: innerOf(condition).map(inspect),
    };
  };
  return gate.conditions.map(inspect);
}

function worldFrom(battle: Battle, mission: number): BattleWorld {
  return Object.assign(new BattleWorld(battle), { from: mission });
}

export function stateOf(battle: Battle, number: number): TriggerStanding['state'] {
  const { logic, tick } = battle.state;
  const { step, enabled } = logic.triggers[number];
  if (step >= 0) return 'waiting';
  if (logic.missions[battle.rules.plan.triggers[number].mission].state !== 'running') return 'dormant';
  if (!enabled) return 'disabled';
  if (!isArmed(battle, number)) return 'spent';
  return tick < restedAt(battle, number) ? 'resting' : 'armed';
}

/** Why a gate is shut although all but its chances hold. */
function lostRoll(world: BattleWorld, gate: Gate, rolls: readonly number[]): string | undefined {
  if (rolls.length === 0 || world.wouldPass(gate, rolls)) return undefined;
  const isAllChance = gate.leaves.length === gate.chances.length;
  return world.wouldPass(gate, [])
    ? `Its chance did not come off, and is ${isAllChance ? 'not rolled again' : 'rolled again only when the rest comes true anew'}`
    : undefined;
}

export function standingOf(battle: Battle, number: number, names: Names): TriggerStanding {
  const { logic, tick } = battle.state;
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
      const inspected = look(worldFrom(battle, mission), gate, rolls, names);
      const unmet = inspected.findIndex(({ holds }) => holds === false);
      if (unmet < 0)
        return inspected.every(({ holds }) => holds)
          ? 'Its condition holds, and it is about to fire'
          : 'Its chance is about to be rolled';
      const { detail } = inspected[unmet];
      return `Waits until ${describeConditions([gate.conditions[unmet]], names)}${detail && ` (${detail})`}`;
    },
  };
  const state = stateOf(battle, number);
  const shut = state === 'armed' ? gate : state === 'waiting' ? steps[step].gate : undefined;
  return { state, reason: (shut && lostRoll(worldFrom(battle, mission), shut, rolls)) ?? reasons[state]() };
}

/** A trigger's conditions, and those that its actions are waiting for. */
export function inspectTrigger(
  battle: Battle,
  number: number,
  names: Names,
): Record<'when' | 'until', InspectedCondition[]> {
  const { gate, steps, mission } = battle.rules.plan.triggers[number];
  const { step, rolls } = battle.state.logic.triggers[number];
  const world = worldFrom(battle, mission);
  const until = step < 0 ? undefined : steps[step].gate;
  return {
    when: look(world, gate, until ? [] : rolls, names),
    until: until ? look(world, until, rolls, names) : [],
  };
}

export function inspectObjective(
  battle: Battle,
  number: number,
  names: Names,
): Record<'when' | 'failure', InspectedCondition[]> {
  const { gate, failure, mission } = battle.rules.plan.objectives[number];
  const { rolls, failureRolls } = battle.state.logic.objectives[number];
  const world = worldFrom(battle, mission);
  return { when: look(world, gate, rolls, names), failure: look(world, failure, failureRolls, names) };
}

export function objectiveProgress(battle: Battle, number: number): Progress | undefined {
  const { gate, mission } = battle.rules.plan.objectives[number];
  return progressOf(gate.conditions, worldFrom(battle, mission));
}

export function variablesOf({ rules, state }: Battle): Record<string, number> {
  return Object.fromEntries(
    [...rules.plan.numbers.variable].map(([name, number]) => [name, state.logic.variables[number]]),
  );
}

export function watchListOf(battle: Battle, mission: number): readonly number[] {
  return worldFrom(battle, mission).fleet({}).members;
}

/** What a trigger or an objective looks at and acts on. */
export interface Reach {
  regions: string[];
  units: number[];
  /** Where the units that it spawns are placed. */
  arrivals: Point[];
}

export function reachOf(battle: Battle, planned: PlannedTrigger | PlannedObjective): Reach {
  const world = worldFrom(battle, planned.mission);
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
    units: [...new Set(subjects.flatMap((each) => world.fleet(each).members))],
    arrivals: spawns.flatMap(({ region, from, units }) =>
      (region ?? from) ? [] : units.map(({ x, y }) => ({ x, y })),
    ),
  };
}
