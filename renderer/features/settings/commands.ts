import { Settings } from 'lucide-react';
import { anywhere } from '../../services/commands/command';
import { allCommands } from '../../services/commands/registry';
import { showSettings } from './settings-dialog';

export const SETTINGS_COMMANDS = anywhere([
  {
    id: 'settings',
    label: 'Settings…',
    icon: Settings,
    menu: 'File',
    group: 3,
    keys: ['Mod+,'],
    run: () => showSettings(allCommands()),
  },
]);
