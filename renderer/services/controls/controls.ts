import { keysOf } from '../commands/bound-keys';
import type { Bindable } from '../commands/rebinding';
import { isChord } from '../../ui/keys';

export const ABILITY_CONTROLS = ['ability-1', 'ability-2', 'ability-3', 'ability-4'] as const;

/**
 * What a pilot or a gunner can press. A key is named by its place on the keyboard (`KeyboardEvent.code`), so
 * that the hand lies the same way on any layout. `Mouse` and `Pad` are followed by a button's number.
 */
export const CONTROLS = [
  { id: 'thrust', label: 'Thrust', keys: ['KeyW', 'ArrowUp'] },
  { id: 'reverse', label: 'Reverse', keys: ['KeyS', 'ArrowDown'] },
  { id: 'strafe-left', label: 'Strafe left', keys: ['KeyA'] },
  { id: 'strafe-right', label: 'Strafe right', keys: ['KeyD'] },
  { id: 'steer-left', label: 'Turn left', keys: ['KeyQ', 'ArrowLeft'] },
  { id: 'steer-right', label: 'Turn right', keys: ['KeyE', 'ArrowRight'] },
  { id: 'brake', label: 'Brake', keys: ['KeyX', 'Pad0'] },
  { id: 'guns', label: 'Fire guns', keys: ['Mouse0', 'Space', 'Pad7'] },
  { id: 'missiles', label: 'Launch missiles', keys: ['Mouse2', 'KeyF', 'Pad6'] },
  { id: 'next-target', label: 'Next target', keys: ['KeyT', 'Pad5'] },
  { id: 'previous-target', label: 'Previous target', keys: ['KeyG', 'Pad4'] },
  { id: 'aimed-target', label: 'Target what you aim at', keys: ['KeyR', 'Pad11'] },
  { id: 'crew-target', label: 'Let the crew choose the target', keys: ['KeyC', 'Pad13'] },
  { id: 'next-ship', label: 'Next ship', keys: ['KeyV', 'Pad15'] },
  { id: 'next-turret', label: 'Next turret', keys: ['KeyB', 'Pad14'] },
  { id: 'ability-1', label: 'First ability', keys: ['Digit1', 'Pad2'] },
  { id: 'ability-2', label: 'Second ability', keys: ['Digit2', 'Pad3'] },
  { id: 'ability-3', label: 'Third ability', keys: ['Digit3', 'Pad1'] },
  { id: 'ability-4', label: 'Fourth ability', keys: ['Digit4', 'Pad12'] },
  { id: 'seated-pause', label: 'Pause from the seat', keys: ['Pad9'] },
] as const satisfies Bindable[];

type Control = (typeof CONTROLS)[number];

export type ControlId = Control['id'];

export function controlOf(input: string): Control | undefined {
  return CONTROLS.find((control) => keysOf(control).includes(input));
}

/** With Ctrl, Alt or Cmd, a key is a shortcut and no control. */
export function controlPressed(event: KeyboardEvent): Control | undefined {
  return isChord(event) ? undefined : controlOf(event.code);
}
