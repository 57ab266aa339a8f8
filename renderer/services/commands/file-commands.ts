import { FilePlus, FolderOpen, Import, Package, RefreshCw, Save } from 'lucide-react';
import { api } from '../api';
import { notify, show } from '../app-store';
import { busyWith } from '../../ui/busy';
import { importNaev } from '../../features/mods/import-naev';
import { chooseAndOpen, newFile, refreshSession } from '../files/open';
import { saveRunningBattle, saveScenario, saveScenarioAs } from '../../features/editor/document/save';
import { showMods } from '../../features/mods/actions';
import { lookAgain } from '../catalog/news';
import { anywhere, onScreen } from './command';
import { closeBattle, mayLeaveBattle } from '../battle/open';

/** For changes that the host cannot hear, as on a network drive. */
async function reload(): Promise<void> {
  await api.mods.rescan.$post();
  await lookAgain();
  notify('The mods are reloaded.');
}

async function goToStart(): Promise<void> {
  if (!(await mayLeaveBattle())) return;
  closeBattle();
  show('start');
  await refreshSession();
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
    { id: 'mods', label: 'Mods', icon: Package, menu: 'File', group: 2, run: showMods },
    { id: 'import-naev', label: 'Import Naev ships…', icon: Import, menu: 'File', group: 2, run: importNaev },
    {
      id: 'reload-mods',
      label: 'Reload mods',
      icon: RefreshCw,
      menu: 'File',
      group: 2,
      run: () => busyWith('Reading the mods', reload),
    },

    { id: 'start-screen', label: 'Start screen', menu: 'File', group: 3, run: goToStart },
  ]),
];
