import { element, someOf, type ElementSchema } from '../../content/fields/declare';
import { tagOf } from '../../content/fields/spec';
import type { World } from '../world';
import { captured } from './captured';
import { defeated } from './defeated';
import { destroyed } from './destroyed';
import { inRegion } from './in-region';
import { defineCondition, type Condition, type ConditionKind } from './kind';
import { time } from './time';

/** The field of an element that holds conditions. */
export const conditions = someOf((): ElementSchema[] => CONDITIONS.map((kind) => kind.schema));

function kindOf({ tag }: Condition): ConditionKind {
  return BY_TAG.get(tag) as ConditionKind;
}

export function allHold(list: readonly Condition[], world: World): boolean {
  return list.every((condition) => kindOf(condition).holds(condition, world));
}

export function describeConditions(list: readonly Condition[], joint = 'and'): string {
  const sentences = list.map((condition) => {
    const sentence = kindOf(condition).sentence(condition);
    return list.length > 1 && 'conditions' in condition ? `(${sentence})` : sentence;
  });
  return sentences.join(` ${joint} `);
}

export function clockTimes(list: readonly Condition[]): number[] {
  return list.flatMap((condition) => kindOf(condition).clockTimes?.(condition) ?? []);
}

const all = defineCondition({
  schema: element('all', 'Holds when every condition inside it does.', { conditions }),
  holds: (condition, world) => allHold(condition.conditions, world),
  sentence: (condition) => describeConditions(condition.conditions),
  clockTimes: (condition) => clockTimes(condition.conditions),
});

const any = defineCondition({
  schema: element('any', 'Holds when at least one condition inside it does.', { conditions }),
  holds: (condition, world) => condition.conditions.some((each) => kindOf(each).holds(each, world)),
  sentence: (condition) => describeConditions(condition.conditions, 'or'),
  clockTimes: (condition) => clockTimes(condition.conditions),
});

const not = defineCondition({
  schema: element('not', 'Holds unless every condition inside it does.', { conditions }),
  holds: (condition, world) => !allHold(condition.conditions, world),
  sentence: (condition) => `it is not so that ${describeConditions(condition.conditions)}`,
  clockTimes: (condition) => clockTimes(condition.conditions),
});

const CONDITIONS: ConditionKind[] = [all, any, not, time, destroyed, defeated, captured, inRegion];
const BY_TAG = new Map(CONDITIONS.map((kind) => [tagOf(kind.schema), kind]));
