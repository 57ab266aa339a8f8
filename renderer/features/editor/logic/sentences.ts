import type { ElementSchema } from '../../../../core/content/fields/declare';
import { specOf } from '../../../../core/content/fields/spec';
import { memoize } from '../../../../core/memoize';
import { describeActions } from '../../../../core/scenario/actions';
import { describeConditions } from '../../../../core/scenario/conditions';
import {
  describeTrigger,
  failureOf,
  trigger,
  type Mission,
  type Objective,
  type Trigger,
} from '../../../../core/scenario/elements/logic';
import { accepts } from '../../../../core/scenario/editing/logic-parts';
import { namesOf, type Names } from '../../../../core/scenario/names';
import { describeOrders, orders, type Order } from '../../../../core/scenario/elements/orders';
import type { Part } from '../../../../core/scenario/view';
import type { Scene } from '../scene';

function partOfTrigger(tag: string): ElementSchema {
  return specOf(trigger).children.get(tag)?.schema as ElementSchema;
}

export const WHEN = partOfTrigger('when');
const DO = partOfTrigger('do');

function describeObjective(value: Objective, names: Names): string {
  const [goal, failure] = [value.conditions, failureOf(value)].map((list) => describeConditions(list, names));
  const terms = [goal && `complete when ${goal}`, failure && `fail when ${failure}`]
    .filter(Boolean)
    .join('; ');
  return `${value.text ?? 'Objective'} (${value.kind}${value.hidden ? ', hidden' : ''}): ${terms || '…'}`;
}

function describeMission({ id, name, repeatable, running }: Mission): string {
  return [`Mission ${name ?? id}`, repeatable && 'repeatable', !running && 'waits to be started']
    .filter(Boolean)
    .join(', ');
}

function wordsFor({ value, schema, element }: Part, names: Names): string {
  if (value.tag === 'trigger') {
    const { name, enabled } = value as Trigger;
    return `${name ? `${name}: ` : ''}${describeTrigger(value as Trigger, names)}${enabled ? '' : ' (once enabled)'}`;
  }
  if (value.tag === 'objective') return describeObjective(value as Objective, names);
  if (value.tag === 'mission') return describeMission(value as Mission);
  if (accepts(WHEN, schema)) return describeConditions([value], names);
  if (accepts(DO, schema)) return describeActions([value], names);
  if (accepts(orders, schema)) return describeOrders([value as Order], names);
  return `${element.name} ${element.attributes.map((each) => each.value).join(', ')}`;
}

const namesIn = memoize(({ view, factions }: Scene) => namesOf({ ...view.scenario, factions }));

/** A trigger, an objective, a mission or a block of one, in words. */
export function sentenceOf(scene: Scene, part: Part): string {
  return wordsFor(part, namesIn(scene));
}
