import type { ReactNode } from 'react';
import { piecesOf, plainText, type ModeId } from '../../../core/scenario/elements/prompts';
import { keysOf } from '../commands/bound-keys';
import { allCommands } from '../commands/registry';
import { shownKeys } from '../commands/shown-keys';
import { usePreferences } from '../preferences';
import { shownControl } from './control-key';
import { CONTROLS } from './controls';
import { useDevice } from './device';

/** What the player presses for a flying control or a command. One with no key is told by its label. */
export function keyNamed(name: string): string {
  const control = CONTROLS.find(({ id }) => id === name);
  const bindable = control ?? allCommands().find(({ id }) => id === name);
  const keys = bindable ? keysOf(bindable) : [];
  if (keys.length === 0) return `${bindable?.label ?? name} (no key)`;
  return control ? shownControl(keys, useDevice.getState().isPad) : shownKeys(keys[0]);
}

/** A scenario's words for outside a battle, with the player's own keys. */
export function promptText(text: string): string {
  return plainText(text, keyNamed);
}

/** A scenario's words, with the player's own keys. Without a mode, those for modes are left out. */
export function Prompt({ text, mode }: { text: string; mode?: ModeId }): ReactNode {
  usePreferences((state) => state.keys);
  useDevice((state) => state.isPad);
  return piecesOf(text, mode).map((piece, index) =>
    typeof piece === 'string' ? (
      piece
    ) : (
      <kbd key={index} className="prompt">
        {keyNamed(piece.key)}
      </kbd>
    ),
  );
}
