import { Import, Package, RefreshCw } from 'lucide-react';
import { api } from '../../services/api';
import { lookAgain } from '../../services/catalog/news';
import { anywhere } from '../../services/commands/command';
import { busyWith } from '../../ui/busy';
import { notify } from '../../ui/notices';
import { showMods } from './actions';
import { showNaevImport } from './import-naev';

/** For changes that the host cannot hear, as on a network drive. */
async function reload(): Promise<void> {
  await api.mods.rescan.$post();
  await lookAgain();
  notify('The mods are reloaded.');
}

export const MOD_COMMANDS = anywhere([
  { id: 'mods', label: 'Mods', icon: Package, menu: 'File', group: 2, run: showMods },
  {
    id: 'import-naev',
    label: 'Import Naev ships…',
    icon: Import,
    menu: 'File',
    group: 2,
    run: showNaevImport,
  },
  {
    id: 'reload-mods',
    label: 'Reload mods',
    icon: RefreshCw,
    menu: 'File',
    group: 2,
    run: () => busyWith('Reading the mods', reload),
  },
]);
