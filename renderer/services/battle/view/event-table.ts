import type { BattleEvent } from '../../../../core/sim/events';
import type { ShownEventType } from '../worker/shown-events';
import type { BattleView } from './battle-view';

export type EventOfType<Type> = BattleEvent & { type: Type };

/** What to make of some of the events that reach the window. */
export type EventTable<Result> = {
  [Type in ShownEventType]?: (view: BattleView, event: EventOfType<Type>) => Result;
};

/** Nothing if the table has no entry for the event. */
export function applyTable<Result>(
  table: EventTable<Result>,
  view: BattleView,
  event: BattleEvent,
): Result | undefined {
  const entries = table as Partial<Record<string, (view: BattleView, event: BattleEvent) => Result>>;
  return entries[event.type]?.(view, event);
}
