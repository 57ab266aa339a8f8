import type { Reach } from '../../../core/sim/logic/inspection';
import type { LogicEntry } from './worker/probe';

export type DebuggerPage = LogicEntry['list'] | 'state' | 'plans';

export interface DebuggerState {
  /** Triggers by id, so that they outlast an edit. */
  breakpoints: ReadonlySet<string>;
  breaksOnAny: boolean;
  /** The last breakpoint that was reached, and the triggers that reached it. */
  halt?: { tick: number; triggers: number[] };
  /** Until one is chosen, it is the first that has something to show. */
  page?: DebuggerPage;
  selected?: LogicEntry;
  /** What lights up on the table. */
  reach?: Reach;
}

export const FRESH_DEBUGGER: DebuggerState = { breakpoints: new Set(), breaksOnAny: false };
