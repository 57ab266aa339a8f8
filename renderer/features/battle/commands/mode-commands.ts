import { PLAYING_MODES } from '../control/modes';
import { inBattle } from '../control/store';
import { backOut, canEnter, switchTo } from '../control/switching';
import { watchMode } from '../control/watch-mode';
import { onScreen } from '../../../services/commands/command';

/** F5 is quick save. */
const MODE_KEYS = ['F1', 'F2', 'F3', 'F4', 'F6'];

export const MODE_COMMANDS = onScreen('battle', [
  {
    id: 'mode-watch',
    label: 'Watch',
    icon: watchMode.icon,
    menu: 'Battle',
    group: 3,
    run: inBattle((battleView) => switchTo(battleView, watchMode)),
  },
  ...PLAYING_MODES.map((mode, index) => ({
    id: `mode-${mode.id}` as const,
    label: `${mode.label} mode`,
    icon: mode.icon,
    menu: 'Battle' as const,
    group: 3,
    keys: [MODE_KEYS[index]],
    enabled: () => inBattle(canEnter)(mode) ?? false,
    run: () => inBattle(switchTo)(mode),
  })),
  {
    id: 'back-out',
    label: 'Back out, and at last leave the battle',
    keys: ['Escape'],
    run: inBattle(backOut),
  },
]);
