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

/** A press, as a command's `keys` spell it. */
export function shortcutOf(event: KeyboardEvent): string {
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  const hasMod = (event.ctrlKey || event.metaKey) && !event.altKey;
  return hasMod ? `Mod+${event.shiftKey ? 'Shift+' : ''}${key}` : key;
}
