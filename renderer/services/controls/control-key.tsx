import type { ReactNode } from 'react';
import { useKeysOf } from '../commands/bound-keys';
import { CONTROLS, type ControlId } from './controls';
import { useDevice } from './device';
import { shownInput } from './shown-input';

/** The first of a control's keys, or its button while the gamepad is in use. */
export function shownControl(keys: readonly string[], isPad: boolean): string {
  return shownInput(keys.find((each) => each.startsWith('Pad') === isPad) ?? keys[0]).replace('Pad ', '');
}

export function ControlKey({ id }: { id: ControlId }): ReactNode {
  const isPad = useDevice((state) => state.isPad);
  const keys = useKeysOf(CONTROLS.find((control) => control.id === id) ?? CONTROLS[0]);
  return keys.length > 0 && <kbd>{shownControl(keys, isPad)}</kbd>;
}
