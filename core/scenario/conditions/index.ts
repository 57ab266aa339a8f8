import { anyOf, element, someOf, type ElementSchema } from '../../content/fields/declare';
import { tagOf } from '../../content/fields/spec';
import type { Future } from '../contexts/future';
import type { Names } from '../names';
import type { Reachability } from '../contexts/reachability';
import type { World } from '../contexts/world';
import { attacked } from './attacked';
import { chance } from './chance';
import { count } from './count';
import { credits } from './credits';
import { delivered } from './delivered';
import { distanceCondition } from './distance';
import { captured, defeated, destroyed } from './fates';
import { health } from './health';
import { inRegion } from './in-region';
import { defineCondition, outOf, type Condition, type ConditionKind, type Progress } from './kind';
import { missionIs } from './mission-is';
import { objectiveIs } from './objective-is';
import { status } from './status';
import { time } from './time';
import { variable } from './variable';

const schemas = (): ElementSchema[] => CONDITIONS.map((kind) => kind.schema);

/** The field of an element that holds conditions, and of one that may. */
export const conditions = someOf(schemas);
export const optionalConditions = anyOf(schemas);

export function conditionKindOf({ tag }: Condition): ConditionKind {
  return BY_TAG.get(tag) as ConditionKind;
}

export function isCondition(schema: ElementSchema): boolean {
  return BY_TAG.get(tagOf(schema))?.schema === schema;
}

/** The conditions inside an `<all>`, an `<any>` or a `<not>`. */
export function innerOf(condition: Condition): readonly Condition[] {
  return (condition as { conditions?: Condition[] }).conditions ?? [];
}

/** Every condition that holds no others, and whether the whole wants it true. */
export function leavesOf(list: readonly Condition[], wanted = true): { leaf: Condition; wanted: boolean }[] {
  return list.flatMap((each) =>
    'conditions' in each ? leavesOf(innerOf(each), wanted !== (each.tag === 'not')) : { leaf: each, wanted },
  );
}

export function allHold(list: readonly Condition[], world: World): boolean {
  for (const condition of list) if (!conditionKindOf(condition).holds(condition, world)) return false;
  return true;
}

export function describeConditions(list: readonly Condition[], names: Names, joint = 'and'): string {
  const sentences = list.map((condition) => {
    const sentence = conditionKindOf(condition).sentence(condition, names);
    return list.length > 1 && innerOf(condition).length > 1 ? `(${sentence})` : sentence;
  });
  return sentences.join(` ${joint} `);
}

const MOST_TOLD = 3;

/** How near some conditions are to holding together. Counts of one kind add up; anything else counts as one step. */
export function progressOf(list: readonly Condition[], world: World): Progress | undefined {
  const each = list.map((condition) => conditionKindOf(condition).progress?.(condition, world));
  if (list.length < 2) return each.at(0);
  const counts = each.flatMap((progress, i) =>
    progress?.count && list[i].tag === list[0].tag ? progress : [],
  );
  const sum = (part: (progress: Progress) => number): number =>
    counts.reduce((total, one) => total + part(one), 0);
  if (counts.length === list.length)
    return outOf(
      sum(({ done }) => done),
      sum(({ total }) => total),
      sum(({ count }) => count?.craft ?? 0),
    );
  const shares = list.map((condition, i) =>
    allHold([condition], world) ? 1 : (each[i]?.done ?? 0) / (each[i]?.total ?? 1),
  );
  const texts = each.flatMap((progress, i) => (progress && shares[i] < 1 ? progress.text : []));
  const met = `${shares.filter((share) => share === 1).length} of ${list.length} done`;
  return {
    done: shares.reduce((a, b) => a + b),
    total: list.length,
    text: [met, ...texts.slice(0, MOST_TOLD)].join(', '),
  };
}

/** In a battle: why some conditions will not hold together, now or later. */
export function whyRuledOut(list: readonly Condition[], future: Future): string | undefined {
  for (const condition of list) {
    const kind = conditionKindOf(condition);
    const reason = kind.ruledOut?.(condition, future);
    if (reason !== undefined && !kind.holds(condition, future)) return reason;
  }
  return undefined;
}

function holdsForGood(condition: Condition, future: Future): boolean {
  const kind = conditionKindOf(condition);
  return kind.lasts !== undefined && kind.holds(condition, future) && kind.lasts(condition, future);
}

/** Why some conditions can never hold together, as far as each can tell by itself. */
export function whyNever(list: readonly Condition[], reachability: Reachability): string | undefined {
  for (const condition of list) {
    const reason = conditionKindOf(condition).never?.(condition, reachability);
    if (reason !== undefined) return reason;
  }
  return reachability.whyAtOdds(list);
}

/** The reasons against each of some conditions, unless one of them has none. */
function whyNone(
  list: readonly Condition[],
  whyNot: (each: Condition) => string | undefined,
): string | undefined {
  const reasons = list.map(whyNot);
  return reasons.length === 0 || reasons.includes(undefined)
    ? undefined
    : [...new Set(reasons)].join('; and ');
}

const all = defineCondition({
  schema: element('all', 'Holds when every condition inside it does.', { conditions }),
  holds: (condition, world) => allHold(condition.conditions, world),
  sentence: (condition, names) => describeConditions(condition.conditions, names),
  progress: (condition, world) => progressOf(condition.conditions, world),
  ruledOut: (condition, future) => whyRuledOut(condition.conditions, future),
  lasts: (condition, future) => condition.conditions.every((each) => holdsForGood(each, future)),
  never: (condition, reachability) => whyNever(condition.conditions, reachability),
});

const any = defineCondition({
  schema: element('any', 'Holds when at least one condition inside it does.', { conditions }),
  holds: (condition, world) => condition.conditions.some((each) => conditionKindOf(each).holds(each, world)),
  sentence: (condition, names) => describeConditions(condition.conditions, names, 'or'),
  progress: (condition, world) =>
    condition.conditions
      .flatMap((each) => progressOf([each], world) ?? [])
      .sort((a, b) => b.done / b.total - a.done / a.total)
      .at(0),
  ruledOut: (condition, future) => whyNone(condition.conditions, (each) => whyRuledOut([each], future)),
  lasts: (condition, future) => condition.conditions.some((each) => holdsForGood(each, future)),
  never: (condition, reachability) => whyNone(condition.conditions, (each) => whyNever([each], reachability)),
});

const not = defineCondition({
  schema: element('not', 'Holds unless every condition inside it does.', { conditions }),
  holds: (condition, world) => !allHold(condition.conditions, world),
  sentence: (condition, names) => `it is not so that ${describeConditions(condition.conditions, names)}`,
  ruledOut: (condition, future) =>
    condition.conditions.every((each) => holdsForGood(each, future))
      ? describeConditions(condition.conditions, future.names)
      : undefined,
  lasts: (condition, future) => whyRuledOut(condition.conditions, future) !== undefined,
});

const CONDITIONS: ConditionKind[] = [
  all,
  any,
  not,
  time,
  destroyed,
  defeated,
  status,
  inRegion,
  health,
  count,
  distanceCondition,
  attacked,
  captured,
  delivered,
  credits,
  variable,
  objectiveIs,
  missionIs,
  chance,
];
const BY_TAG = new Map(CONDITIONS.map((kind) => [tagOf(kind.schema), kind]));
