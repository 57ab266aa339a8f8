import type { ElementSchema, Tagged } from '../../content/fields/declare';
import type { Future } from '../contexts/future';
import type { Names } from '../names';
import type { Reachability } from '../contexts/reachability';
import type { World } from '../contexts/world';

export type Condition = Tagged;

export interface Progress {
  done: number;
  total: number;
  /** Such as "2 of 5" or "0:40 left". */
  text: string;
  /** Set when it counts things, so that several add up. `craft` are launched craft that are left besides. */
  count?: { craft: number };
}

/** Everything about one kind of condition: its XML, its meaning and its wording. */
export interface ConditionKind<Value extends Condition = Condition> {
  schema: ElementSchema<Value>;
  holds(condition: Value, world: World): boolean;
  sentence(condition: Value, names: Names): string;
  /** The numbers behind its value, for the debugger. */
  detail?(condition: Value, world: World): string;
  /** How near it is to holding, for an objective. */
  progress?(condition: Value, world: World): Progress | undefined;
  /** Why it cannot hold in any battle of this scenario, for the checks before Play. */
  never?(condition: Value, reachability: Reachability): string | undefined;
  /** In a battle, while it does not hold: why it never will, for an objective that can no longer be met. */
  ruledOut?(condition: Value, future: Future): string | undefined;
  /** In a battle, while it holds: whether it always will, which rules out a `<not>` around it. */
  lasts?(condition: Value, future: Future): boolean;
  /** The battle time at which the clock alone changes its value. */
  clockTime?(condition: Value, world: World): number | undefined;
  /**
   * Set on a condition that changes as ships fly and fight, which is looked at five times a second.
   * Any other is looked at when something that it links to changes.
   */
  polled?: true;
  /** The chance that a roll makes it hold. */
  odds?(condition: Value): number;
}

export function defineCondition<Value extends Condition>(kind: ConditionKind<Value>): ConditionKind {
  return kind;
}

export function outOf(done: number, total: number, craft = 0): Progress | undefined {
  const besides = craft > 0 && done === total ? `, ${craft} craft left` : '';
  return total > 0 ? { done, total, text: `${done} of ${total}${besides}`, count: { craft } } : undefined;
}
