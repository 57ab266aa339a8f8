import { createStore } from 'zustand/vanilla';
import { FRESH_DEBUGGER } from '../../../services/battle/debugger-state';
import { withHook } from '../../../services/battle/slot';
import { screenSlot } from '../../../services/battle/shown';

export const useDebugger = withHook(
  screenSlot.storeOf(
    (battle) => battle.debugger,
    createStore(() => FRESH_DEBUGGER),
  ),
);

export function clearBreakpoints(): void {
  useDebugger.setState({ breakpoints: new Set(), breaksOnAny: false });
}

export function toggleBreakpoint(id: string): void {
  const breakpoints = new Set(useDebugger.getState().breakpoints);
  if (!breakpoints.delete(id)) breakpoints.add(id);
  useDebugger.setState({ breakpoints });
}
