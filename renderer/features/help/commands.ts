import { BookOpen, Command as CommandKey, Info, Keyboard, Settings } from 'lucide-react';
import { showAbout } from './about';
import { showHelp } from './door';
import { choosePaletteCommand } from '../../ui/palette';
import { showSettings } from '../settings/settings-dialog';
import { showShortcuts } from '../../ui/shortcut-sheet';
import { anywhere, isAvailable, type Command } from '../../services/commands/command';

interface CommandList {
  all: () => Command[];
  perform: (command: Command) => void;
}

/** The manual, and the commands that show the list of which they are a part. */
export function helpCommands({
  all,
  perform,
}: CommandList): Command<'palette' | 'shortcuts' | 'settings' | 'help' | 'manual' | 'about'>[] {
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
    // F1 is a mode of the battle, and a key without Mod would not work in the XML editor.
    {
      id: 'help',
      label: 'Help for this screen',
      icon: BookOpen,
      menu: 'Help',
      keys: ['Mod+Shift+F'],
      run: () => showHelp(),
    },
    { id: 'manual', label: 'Contents of the manual', menu: 'Help', run: () => showHelp('README.md') },
    {
      id: 'shortcuts',
      label: 'Keyboard shortcuts',
      icon: Keyboard,
      menu: 'Help',
      keys: ['?'],
      run: () => showShortcuts(all()),
    },
    { id: 'about', label: 'About Sandtable', icon: Info, menu: 'Help', group: 1, run: showAbout },
  ]);
}
