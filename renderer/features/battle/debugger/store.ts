import { create } from 'zustand';
import type { Reach } from '../../../../core/sim/logic/inspection';
import type { Breakpoints } from '../../../services/battle/worker/simulation';
import { isDebugging, useBattle } from '../store';
import type { Entry } from '../../../services/battle/worker/probe';

export type Page = Entry['list'] | 'state';

interface DebuggerState {
  /** The title of the scenario that the breakpoints are for. */
  title: string;
  /** Triggers by id, so that they outlast an edit. */
  breakpoints: ReadonlySet<string>;
  breaksOnAny: boolean;
  /** The last breakpoint that was reached, and the triggers that reached it. */
  halt?: { tick: number; triggers: number[] };
  page: Page;
  selected?: Entry;
  /** What lights up on the table. */
  reach?: Reach;
}

export const useDebugger = create<DebuggerState>(() => ({
  title: '',
  breakpoints: new Set(),
  breaksOnAny: false,
  page: 'triggers',
}));

export function clearBreakpoints(): void {
  useDebugger.setState({ breakpoints: new Set(), breaksOnAny: false });
}

/** For a new battle. Breakpoints stay for as long as the same scenario is played. */
export function resetDebugger(title: string): void {
  if (title !== useDebugger.getState().title) clearBreakpoints();
  useDebugger.setState({ title, halt: undefined, selected: undefined, reach: undefined });
}

export function toggleBreakpoint(id: string): void {
  const breakpoints = new Set(useDebugger.getState().breakpoints);
  if (!breakpoints.delete(id)) breakpoints.add(id);
  useDebugger.setState({ breakpoints });
}

/** A closed debugger stops nothing. */
export function breakpointsNow(): Breakpoints | undefined {
  const { breakpoints, breaksOnAny } = useDebugger.getState();
  if (!isDebugging(useBattle.getState())) return undefined;
  return breaksOnAny ? 'any' : breakpoints;
}

export function haltAt(tick: number, triggers: number[]): void {
  useBattle.setState({ paused: true });
  useDebugger.setState({
    halt: { tick, triggers },
    page: 'triggers',
    selected: { list: 'triggers', number: triggers[0] },
  });
}
