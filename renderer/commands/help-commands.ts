import { Command as CommandKey, Keyboard, Settings } from 'lucide-react';
import { choosePaletteCommand } from '../ui/palette';
import { showSettings } from '../settings/settings-dialog';
import { showShortcuts } from '../ui/shortcut-sheet';
import { anywhere, isAvailable, type Command } from './command';

interface CommandList {
  all: () => Command[];
  perform: (command: Command) => void;
}

/** The commands that show the list of which they are a part. */
export function helpCommands({ all, perform }: CommandList): Command<'palette' | 'shortcuts' | 'settings'>[] {
  const palette = async (): Promise<void> => {
    const chosen = await choosePaletteCommand(
      all()
        .filter(isAvailable)
        .filter(({ id }) => id !== 'palette' && id !== 'cancel'),
    );
    // The dialog must have closed before a command opens another, or moves the focus.
    if (chosen) setTimeout(() => perform(chosen));
  };
  return anywhere([
    {
      id: 'settings',
      label: 'Settings…',
      icon: Settings,
      menu: 'File',
      group: 3,
      keys: ['Mod+,'],
      run: () => showSettings(all()),
    },
    {
      id: 'palette',
      label: 'Commands…',
      icon: CommandKey,
      menu: 'View',
      group: 4,
      keys: ['Mod+K'],
      run: palette,
    },
    {
      id: 'shortcuts',
      label: 'Keyboard shortcuts',
      icon: Keyboard,
      menu: 'View',
      group: 4,
      keys: ['?'],
      run: () => showShortcuts(all()),
    },
  ]);
}
