import type * as z from 'zod';
import { capitalised } from '../../capitalised';
import { anyOf, choice, element, flag, id, many, one, quantity, text } from '../../content/fields/declare';
import { actions, describeActions } from '../actions';
import { conditions, describeConditions, optionalConditions } from '../conditions';
import type { Condition } from '../conditions/kind';
import type { Names } from '../names';
import { plainText } from './prompts';

/** Triggers, objectives and the missions that hold them. */

export const trigger = element(
  'trigger',
  'Runs actions when a condition comes true. Triggers run in file order.',
  {
    id: id.optional().describe('The name by which others refer to it, also in the event log.'),
    name: text.optional().describe('What the editor and the debugger call it.'),
    repeat: flag.default(false).describe('Whether it fires again while its condition holds.'),
    interval: quantity('s', 0, 1e6).default(1).describe('The least time between repeats.'),
    enabled: flag.default(true).describe('Whether it can fire from the start, or only after an `<enable>`.'),
    when: one(element('when', 'The conditions of a trigger. All of them must hold.', { conditions })),
    do: one(element('do', 'The actions of a trigger, in order.', { actions })),
  },
);

const objective = element(
  'objective',
  'A goal, which is complete once all its conditions hold. With only a `<fail-when>`, it is met by not failing.',
  {
    id: id.optional().describe('The name by which others refer to it, also in the event log.'),
    kind: choice(['primary', 'secondary', 'bonus'])
      .default('primary')
      .describe('The battle is won when all primary objectives are complete, and lost when one fails.'),
    text: text
      .optional()
      .describe(
        'What the player is told, perhaps with key prompts such as `{key:thrust}`. Without it, the conditions are put into words.',
      ),
    hidden: flag
      .default(false)
      .describe('Whether the player learns of it only when it is revealed or settled.'),
    score: quantity('', -1e9, 1e9).default(0).describe('The points that completing it earns.'),
    conditions: optionalConditions,
    failures: many(
      element('fail-when', 'Fails an open objective when all its conditions hold.', { conditions }),
    ),
  },
);

export type Trigger = z.infer<typeof trigger>;
export type Objective = z.infer<typeof objective>;

const mission = element(
  'mission',
  'Triggers and objectives that start and end together and share a watch list.',
  {
    id: id.describe('The name by which others refer to it.'),
    name: text.optional().describe('The name that players see.'),
    repeatable: flag.default(false).describe('Whether it can be started again once it has ended.'),
    running: flag.default(true).describe('Whether it runs from the start, or waits for a `<start-mission>`.'),
    logic: anyOf(() => [trigger, objective]) as z.ZodType<(Trigger | Objective)[]>,
  },
);

export type Mission = z.infer<typeof mission>;
export type Logic = (Trigger | Objective | Mission)[];

/** One field holds all three, because triggers run in file order whatever they are in. */
export const logic = anyOf(() => [trigger, objective, mission]) as z.ZodType<Logic>;

/** A trigger or an objective, and the number of its mission. */
export interface InMission<Value> {
  value: Value;
  mission: number;
}

export interface FlatLogic {
  /** The first is the scenario's own, which holds whatever is outside the others. */
  missions: Omit<Mission, 'logic'>[];
  triggers: InMission<Trigger>[];
  objectives: InMission<Objective>[];
}

export function flatten(list: Logic): FlatLogic {
  const flat: FlatLogic = {
    missions: [{ tag: 'mission', id: '', repeatable: false, running: true }],
    triggers: [],
    objectives: [],
  };
  const take = (values: Logic, number: number): void => {
    for (const value of values) {
      if (value.tag === 'mission') take(value.logic, flat.missions.push(value) - 1);
      else if (value.tag === 'trigger') flat.triggers.push({ value, mission: number });
      else flat.objectives.push({ value, mission: number });
    }
  };
  take(list, 0);
  return flat;
}

/** An objective's failure conditions as one list, which is empty when it has none. */
export function failureOf({ failures }: Objective): readonly Condition[] {
  if (failures.length < 2) return failures.at(0)?.conditions ?? [];
  const any = { tag: 'any', conditions: failures.map((each) => ({ ...each, tag: 'all' })) };
  return [any];
}

/** Such as "When 30 s have passed or Concord enters Gate, spawn Pirates". */
export function describeTrigger(value: Trigger, names: Names): string {
  const pace = value.interval > 0 ? `every ${value.interval} s` : 'at once';
  const again = value.repeat ? `; again ${pace} while that holds` : '';
  return `When ${describeConditions(value.when.conditions, names) || '…'}, ${describeActions(value.do.actions, names) || '…'}${again}`;
}

/** What the player is told to do, with the default keys. */
export function objectiveText(value: Objective, names: Names): string {
  const written = plainText(value.text ?? '');
  if (written) return written;
  const failure = describeConditions(failureOf(value), names);
  const words =
    describeConditions(value.conditions, names) || (failure && `see that it never happens that ${failure}`);
  return capitalised(words) || names('objective', value.id ?? 'objective');
}
