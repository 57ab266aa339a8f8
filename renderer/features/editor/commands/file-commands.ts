import { FilePlus, FolderOpen, Save } from 'lucide-react';
import { anywhere, onScreen } from '../../../services/commands/command';
import { chooseAndOpen } from '../../../services/files/open';
import { openNewScenario } from '../document/opening';
import { saveScenario, saveScenarioAs } from '../document/save';

export const FILE_COMMANDS = [
  ...anywhere([
    { id: 'new', label: 'New scenario', icon: FilePlus, menu: 'File', keys: ['Mod+N'], run: openNewScenario },
    { id: 'open', label: 'Open…', icon: FolderOpen, menu: 'File', keys: ['Mod+O'], run: chooseAndOpen },
  ]),
  ...onScreen('editor', [
    { id: 'save', label: 'Save', icon: Save, menu: 'File', group: 1, keys: ['Mod+S'], run: saveScenario },
    { id: 'save-as', label: 'Save as…', menu: 'File', group: 1, keys: ['Mod+Shift+S'], run: saveScenarioAs },
  ]),
];
