import type { ElementSchema, Tagged } from '../../content/fields/declare';
import type { World } from '../world';

export type Condition = Tagged;

/** Everything about one kind of condition: its XML, its meaning and its wording. */
export interface ConditionKind<Value extends Condition = Condition> {
  schema: ElementSchema<Value>;
  holds(condition: Value, world: World): boolean;
  sentence(condition: Value): string;
  /** The battle times, in seconds, at which the clock alone can change its value. */
  clockTimes?(condition: Value): number[];
}

export function defineCondition<Value extends Condition>(kind: ConditionKind<Value>): ConditionKind {
  return kind;
}
