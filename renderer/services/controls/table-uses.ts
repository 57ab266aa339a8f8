import { ARROWS, isChord } from '../../ui/keys';

export function arrowOf(event: KeyboardEvent): (typeof ARROWS)[string] {
  return isChord(event) ? undefined : ARROWS[event.key];
}

/** By the key's place, since Shift and some layouts put other signs on the digits. Alt and AltGr type with them. */
export function controlGroupOf(event: KeyboardEvent): string | undefined {
  return event.altKey || event.getModifierState('AltGraph') ? undefined : /^Digit(\d)$/.exec(event.code)?.[1];
}

/** What a key does on the table, in words. */
export function tableUseOf(event: KeyboardEvent): string | undefined {
  const group = controlGroupOf(event);
  return arrowOf(event) ? 'panning the view' : group && `control group ${group}`;
}
