import type { Feature } from '../../services/features';
import { MOD_COMMANDS } from './commands';
import { listenForDrops } from './installing';
import { ModsScreen } from './mods-screen';
import { modManager } from '../../services/mods';
import { showMods } from './actions';
import { startNewMod } from './new-mod';
import { packToShare } from './packing';
import './mods.css';

export const MODS = {
  screens: { mods: { component: ModsScreen, manualPage: 'mods.md#the-mods-screen' } },
  commands: { file: MOD_COMMANDS },
  start() {
    modManager.provide({ show: showMods, startNew: startNewMod, packToShare });
    listenForDrops();
  },
} satisfies Feature;
