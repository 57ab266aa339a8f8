import type { LinkTarget } from '../../content/fields/declare';
import { specOf } from '../../content/fields/spec';
import { stepsOf } from '../../scenario/actions';
import { isPause, type Action } from '../../scenario/actions/kind';
import { isSpawn } from '../../scenario/actions/spawn';
import { conditionKindOf, leavesOf } from '../../scenario/conditions';
import type { Condition } from '../../scenario/conditions/kind';
import {
  failureOf,
  flatten,
  type FlatLogic,
  type InMission,
  type Objective,
  type Trigger,
} from '../../scenario/elements/logic';
import type { Spawn } from '../../scenario/elements/spawn';
import { namesOf, type Names } from '../../scenario/names';
import type { Region } from '../../scenario/elements/objects';
import type { Scenario } from '../../scenario/elements/scenario';
import { isUnnamed, type Subject } from '../../scenario/elements/subject';

/** Conditions that must hold together, and what is known about them beforehand. */
export interface Gate {
  conditions: readonly Condition[];
  leaves: { leaf: Condition; wanted: boolean }[];
  /** The leaves that the clock can change, and those that are rolled. */
  clocks: Condition[];
  chances: Gate['leaves'];
  polled: boolean;
}

export interface Step {
  action: Action;
  /** For a pause: what it waits for. */
  gate?: Gate;
  seconds: number;
}

/** An action, by the number of its trigger and its place among that one's steps. */
export interface StepAt {
  action: Action;
  trigger: number;
  step: number;
}

export interface PlannedTrigger extends InMission<Trigger> {
  gate: Gate;
  steps: Step[];
  /** The last of its steps that is a spawn, and the last that is a watched one, or -1. */
  lastSpawn: number;
  lastWatched: number;
}

export interface PlannedObjective extends InMission<Objective> {
  gate: Gate;
  failure: Gate;
  /** Whether it asks only that something does not happen. */
  isKept: boolean;
}

/** What a condition can wait on. `watch` is a mission's watch list, by the mission's id. */
export type Topic = LinkTarget | 'watch';

/** A scenario's logic, numbered and laid out for the simulation. */
export interface Plan {
  missions: FlatLogic['missions'];
  triggers: PlannedTrigger[];
  objectives: PlannedObjective[];
  spawns: InMission<Spawn>[];
  numbers: Record<'trigger' | 'objective' | 'mission' | 'spawn' | 'variable', Map<string, number>>;
  regions: Map<string, Region>;
  names: Names;
  /** The actions by their tag, or by such keys as `complete ID`, `enable ID` and `variable NAME`. */
  steps: Map<string, StepAt[]>;
  /** For each thing that conditions link to, the places in `wakeAt` of those who wait on it. */
  waiters: Map<Topic, Map<string, number[]>>;
}

function gateOf(conditions: readonly Condition[]): Gate {
  const leaves = leavesOf(conditions);
  return {
    conditions,
    leaves,
    clocks: leaves.map(({ leaf }) => leaf).filter((leaf) => 'clockTime' in conditionKindOf(leaf)),
    chances: leaves.filter(({ leaf }) => 'odds' in conditionKindOf(leaf)),
    polled: leaves.some(({ leaf }) => conditionKindOf(leaf).polled),
  };
}

function planTrigger({ value, mission }: InMission<Trigger>): PlannedTrigger {
  const actions = stepsOf(value.do.actions);
  return {
    value,
    mission,
    gate: gateOf(value.when.conditions),
    steps: actions.map((action) =>
      isPause(action)
        ? { action, gate: gateOf(action.until), seconds: action.seconds }
        : { action, seconds: 0 },
    ),
    lastSpawn: actions.findLastIndex(isSpawn),
    lastWatched: actions.findLastIndex((action) => isSpawn(action) && action.watch),
  };
}

export function gatesOf(planned: PlannedTrigger | PlannedObjective): Gate[] {
  return [
    planned.gate,
    ...('steps' in planned ? planned.steps.flatMap(({ gate }) => gate ?? []) : [planned.failure]),
  ];
}

/** What a condition links to. One that could name units, and names none, waits on its mission's watch list. */
function topicsOf(leaf: Condition, mission: string): [Topic, string][] {
  const kind = conditionKindOf(leaf);
  if (kind.polled) return [];
  const { byKey } = specOf(kind.schema);
  const topics = Object.entries(leaf).flatMap(([key, id]): [Topic, string][] => {
    const type = byKey.get(key)?.type;
    return type?.kind === 'link' && typeof id === 'string' ? [[type.target, id]] : [];
  });
  return byKey.has('spawn') && isUnnamed(leaf as Subject) ? [...topics, ['watch', mission]] : topics;
}

function numbered(ids: readonly (string | undefined)[]): Map<string, number> {
  return new Map([...new Set(ids)].map((id, number) => [id ?? '', number]));
}

function indexSteps(triggers: readonly PlannedTrigger[]): Plan['steps'] {
  const index: Plan['steps'] = new Map();
  triggers.forEach(({ steps }, trigger) =>
    steps.forEach(({ action }, step) => {
      const { tag, variable, objective, trigger: other } = action as Action & Partial<Record<string, string>>;
      const id = objective ?? other;
      const key = variable === undefined ? (id === undefined ? tag : `${tag} ${id}`) : `variable ${variable}`;
      const at = { action, trigger, step };
      if (!index.get(key)?.push(at)) index.set(key, [at]);
    }),
  );
  return index;
}

export function logicPlanOf(scenario: Scenario): Plan {
  const flat = flatten(scenario.logic);
  const { missions } = flat;
  const triggers = flat.triggers.map(planTrigger);
  const steps = triggers.flatMap(({ steps: own, mission }) =>
    own.map(({ action }) => ({ value: action, mission })),
  );
  const index = indexSteps(triggers);
  const objectives = flat.objectives.map(({ value, mission }) => ({
    value,
    mission,
    gate: gateOf(value.conditions),
    failure: gateOf(failureOf(value)),
    isKept: value.conditions.length === 0 && value.failures.length > 0 && !index.has(`complete ${value.id}`),
  }));
  const spawns = steps.filter((step): step is InMission<Spawn> => isSpawn(step.value));
  const waiters: Plan['waiters'] = new Map();

  [...triggers, ...objectives].forEach((planned, waiter) => {
    for (const { leaf } of gatesOf(planned).flatMap(({ leaves }) => leaves)) {
      for (const [topic, id] of topicsOf(leaf, missions[planned.mission].id)) {
        const byId = waiters.get(topic) ?? new Map<string, number[]>();
        const waiting = byId.get(id) ?? [];
        waiters.set(topic, byId.set(id, waiting));
        if (waiting.at(-1) !== waiter) waiting.push(waiter);
      }
    }
  });
  return {
    missions,
    triggers,
    objectives,
    spawns,
    numbers: {
      trigger: numbered(triggers.map(({ value }) => value.id)),
      objective: numbered(objectives.map(({ value }) => value.id)),
      mission: numbered(missions.map(({ id }) => id)),
      spawn: numbered(spawns.map(({ value }) => value.id)),
      variable: numbered(
        steps.flatMap(({ value }) => ('variable' in value ? (value.variable as string) : [])),
      ),
    },
    regions: new Map(scenario.regions.map((region) => [region.id, region])),
    names: namesOf(scenario),
    steps: index,
    waiters,
  };
}
