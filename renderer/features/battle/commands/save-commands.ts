import { Save } from 'lucide-react';
import { onScreen } from '../../../services/commands/command';
import { saveRunningBattle } from '../../editor/document/save';

export const SAVE_COMMANDS = onScreen('battle', [
  {
    id: 'save-battle',
    label: 'Save battle…',
    icon: Save,
    menu: 'File',
    group: 1,
    keys: ['Mod+S'],
    run: saveRunningBattle,
  },
]);
