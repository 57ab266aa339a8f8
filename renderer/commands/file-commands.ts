import { FilePlus, FolderOpen, Import, RefreshCw, Save } from 'lucide-react';
import { notify, show } from '../app-store';
import { closeBattle } from '../battle/playback';
import { importNaev } from '../files/import-naev';
import { chooseAndOpen, newFile, refreshSession, reloadMods } from '../files/open';
import { saveRunningBattle, saveScenario, saveScenarioAs } from '../files/save';
import { anywhere, onScreen } from './command';

async function reload(): Promise<void> {
  await reloadMods();
  notify('The mods are reloaded.');
}

function goToStart(): Promise<void> {
  closeBattle();
  show('start');
  return refreshSession();
}

export const FILE_COMMANDS = [
  ...anywhere([
    { id: 'new', label: 'New scenario', icon: FilePlus, menu: 'File', keys: ['Mod+N'], run: newFile },
    { id: 'open', label: 'Open…', icon: FolderOpen, menu: 'File', keys: ['Mod+O'], run: chooseAndOpen },
  ]),
  ...onScreen('editor', [
    { id: 'save', label: 'Save', icon: Save, menu: 'File', group: 1, keys: ['Mod+S'], run: saveScenario },
    { id: 'save-as', label: 'Save as…', menu: 'File', group: 1, keys: ['Mod+Shift+S'], run: saveScenarioAs },
  ]),
  ...onScreen('battle', [
    {
      id: 'save-battle',
      label: 'Save battle…',
      icon: Save,
      menu: 'File',
      group: 1,
      keys: ['Mod+S'],
      run: saveRunningBattle,
    },
  ]),
  ...anywhere([
    { id: 'import-naev', label: 'Import Naev ships…', icon: Import, menu: 'File', group: 2, run: importNaev },
    { id: 'reload-mods', label: 'Reload mods', icon: RefreshCw, menu: 'File', group: 2, run: reload },
    { id: 'start-screen', label: 'Start screen', menu: 'File', group: 3, run: goToStart },
  ]),
];
