import { BookOpen, Command as CommandKey, Info, Keyboard } from 'lucide-react';
import { showAbout } from './about';
import { showHelp } from './door';
import { choosePaletteCommand } from './palette';
import { showShortcuts } from './shortcut-sheet';
import { anywhere, isAvailable } from '../../services/commands/command';
import { allCommands, perform } from '../../services/commands/registry';

async function palette(): Promise<void> {
  const chosen = await choosePaletteCommand(
    allCommands()
      .filter(isAvailable)
      .filter(({ id }) => id !== 'palette' && id !== 'cancel'),
  );
  // The dialog must have closed before a command opens another, or moves the focus.
  if (chosen) setTimeout(() => perform(chosen));
}

export const HELP_COMMANDS = anywhere([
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
    run: () => showShortcuts(allCommands()),
  },
  { id: 'about', label: 'About Sandtable', icon: Info, menu: 'Help', group: 1, run: showAbout },
]);
