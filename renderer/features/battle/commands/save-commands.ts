import { Save } from 'lucide-react';
import { onScreen } from '../../../services/commands/command';
import { saveBattleAs } from '../time/save-as';

export const SAVE_COMMANDS = onScreen('battle', [
  {
    id: 'save-battle',
    label: 'Save battle…',
    icon: Save,
    menu: 'File',
    group: 1,
    keys: ['Mod+S'],
    run: () => saveBattleAs('battle'),
  },
]);
