import type { MenuCommand } from '../../../host/desktop-bridge';
import { isCovered } from '../../ui/keys';
import { keysOf } from './bound-keys';
import { isAvailable, isHere } from './command';
import { allCommands, perform, TEXT_COMMANDS, textCommandOf } from './registry';
import { commandWith } from './shortcuts';

const ELECTRON_NAMES: Partial<Record<string, string>> = { ' ': 'Space', '+': 'Plus' };

/** A key without Mod is left out, or macOS would take it from text fields. So is one that Electron cannot spell. */
export function acceleratorOf(key = ''): string | undefined {
  const [, modifiers, name] = /^Mod\+((?:Alt\+)?(?:Shift\+)?)(?:Arrow)?([ -~]+)$/.exec(key) ?? [];
  return name ? `CmdOrCtrl+${modifiers}${ELECTRON_NAMES[name] ?? name}` : undefined;
}

/** The commands as the native menu takes them. */
export function menuCommands(): MenuCommand[] {
  const isOpen = !isCovered();
  return allCommands().flatMap((command) => {
    const { id, label, menu, group = 0, isNative } = command;
    if (!menu || isNative) return [];
    // Two commands share Mod+S, so only the one that is available carries it. Text commands always work.
    const enabled = (isOpen && isAvailable(command)) || id in TEXT_COMMANDS;
    const accelerator = enabled ? acceleratorOf(keysOf(command).at(0)) : undefined;
    return [{ id, label, menu, group, accelerator, enabled }];
  });
}

/** A dialog does not cover the native menu, to which macOS also sends the keys that the page left alone. */
export function runFromMenu(id: string): void {
  const named = allCommands().find((each) => each.id === id);
  if (!named) return;
  if (textCommandOf(named)) return perform(named);
  // Undo, say, stands for whatever has its key on this screen.
  const command = id in TEXT_COMMANDS && !isHere(named) ? commandWith(keysOf(named).at(0)) : named;
  if (command && !isCovered()) perform(command);
}
