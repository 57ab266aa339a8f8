import type { ReactNode } from 'react';
import { useKeysOf } from '../../commands/bound-keys';
import { CONTROLS, type ControlId } from './controls';
import { useDevice } from './hands';
import { shownInput } from './shown-input';

/** A control's first key, or its button while the gamepad is in use. */
export function ControlKey({ id }: { id: ControlId }): ReactNode {
  const isPad = useDevice((state) => state.isPad);
  const keys = useKeysOf(CONTROLS.find((control) => control.id === id) ?? CONTROLS[0]);
  const key = keys.find((each) => each.startsWith('Pad') === isPad) ?? keys.at(0);
  return key && <kbd>{shownInput(key).replace('Pad ', '')}</kbd>;
}
