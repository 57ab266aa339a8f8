import type { Feature } from '../../services/features';
import { MOD_COMMANDS } from './commands';
import { listenForDrops } from './installing';
import { ModsScreen } from './mods-screen';

export const MODS = {
  screens: { mods: { component: ModsScreen } },
  commands: { file: MOD_COMMANDS },
  start: listenForDrops,
} satisfies Feature;
