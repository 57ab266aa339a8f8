import { usePreferences } from '../preferences';
import { keysIn, type Bindable } from './rebinding';

/** The keys that a command or a control has now. */
export function keysOf(bindable: Bindable): readonly string[] {
  return keysIn(usePreferences.getState().keys, bindable);
}

/** The same, for a component that shows them. */
export function useKeysOf(bindable: Bindable): readonly string[] {
  return keysIn(
    usePreferences((state) => state.keys),
    bindable,
  );
}
