import { Wrench } from 'lucide-react';
import { showWorkshop } from './entering';
import { workshopIfLoaded } from './lazy';
import { anywhere, isTyping, onScreen } from '../../services/commands/command';

export const WORKSHOP_COMMANDS = [
  ...anywhere([
    { id: 'workshop', label: 'Workshop', icon: Wrench, menu: 'File', group: 2, run: showWorkshop },
  ]),
  ...onScreen('workshop', [
    { id: 'save-mod', label: 'Save the mod now', keys: ['Mod+S'], run: () => workshopIfLoaded()?.saveAll() },
    {
      id: 'undo-in-file',
      label: 'Undo in the file',
      keys: ['Mod+Z'],
      repeats: true,
      takesKeys: () => !isTyping(),
      run: () => workshopIfLoaded()?.undo(),
    },
    {
      id: 'redo-in-file',
      label: 'Redo in the file',
      keys: ['Mod+Shift+Z', 'Mod+Y'],
      repeats: true,
      takesKeys: () => !isTyping(),
      run: () => workshopIfLoaded()?.redo(),
    },
  ]),
];
