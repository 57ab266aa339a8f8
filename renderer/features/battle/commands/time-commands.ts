import {
  ArrowLeftRight,
  BookmarkPlus,
  FastForward,
  Film,
  FolderClock,
  Hand,
  PencilRuler,
  Repeat,
  Rewind,
} from 'lucide-react';
import { canSwapSides, editThisBattle, rematch, swapSides } from '../time/debrief';
import { keep, quickLoad, quickSave } from '../time/saves';
import { showSaves } from '../time/saves-dialog';
import { skipSeconds, stepBack, takeOver, watchAgain } from '../time/travel';
import { saveBattleAs } from '../time/save-as';
import { inBattle } from '../control/store';
import { isDeploying } from '../../../services/battle/deployment';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { anywhere, onScreen } from '../../../services/commands/command';
import { isInThePast, useBattle } from '../../../services/battle/shown';

const SKIP_SECONDS = 10;

/** Its key also starts a battle that waits for the player to deploy. */
function canTakeOver(battleView: BattleView): boolean {
  return isInThePast() ? battleView.rules.player >= 0 : isDeploying(battleView);
}

export const TIME_COMMANDS = [
  ...onScreen('battle', [
    {
      id: 'step-back',
      label: 'Step one tick back',
      menu: 'Battle',
      group: 1,
      keys: [','],
      repeats: true,
      run: stepBack,
    },
    {
      id: 'skip-back',
      label: `Back ${SKIP_SECONDS} s`,
      icon: Rewind,
      menu: 'Battle',
      group: 1,
      keys: ['J'],
      repeats: true,
      run: () => skipSeconds(-SKIP_SECONDS),
    },
    {
      id: 'skip-ahead',
      label: `Forward ${SKIP_SECONDS} s`,
      icon: FastForward,
      menu: 'Battle',
      group: 1,
      keys: ['L'],
      repeats: true,
      enabled: isInThePast,
      run: () => skipSeconds(SKIP_SECONDS),
    },
    {
      id: 'take-over',
      label: 'Take over from here',
      icon: Hand,
      menu: 'Battle',
      group: 1,
      keys: ['Enter'],
      // Enter still presses the button that has the focus.
      takesKeys: () => !document.activeElement?.matches('button:focus-visible, a'),
      enabled: () => inBattle(canTakeOver)() ?? false,
      run: () => (isInThePast() ? takeOver() : useBattle.setState({ paused: false })),
    },
    { id: 'watch-again', label: 'Watch it again', icon: Rewind, menu: 'Battle', group: 2, run: watchAgain },
    { id: 'rematch', label: 'Rematch', icon: Repeat, menu: 'Battle', group: 2, run: rematch },
    {
      id: 'swap-sides',
      label: 'Swap sides',
      icon: ArrowLeftRight,
      menu: 'Battle',
      group: 2,
      enabled: canSwapSides,
      run: swapSides,
    },
    {
      id: 'edit-battle',
      label: 'Edit this battle',
      icon: PencilRuler,
      menu: 'Battle',
      group: 2,
      run: editThisBattle,
    },
    {
      id: 'quick-save',
      label: 'Quick save',
      icon: BookmarkPlus,
      menu: 'File',
      group: 1,
      keys: ['F5'],
      // It would replace a save that can be played on with one that cannot.
      enabled: () => !useBattle.getState().summary,
      run: quickSave,
    },
    { id: 'quick-load', label: 'Quick load', menu: 'File', group: 1, keys: ['F9'], run: quickLoad },
    {
      id: 'keep-replay',
      label: 'Keep the replay',
      icon: Film,
      menu: 'File',
      group: 1,
      run: () => keep('replay'),
    },
    {
      id: 'save-replay',
      label: 'Save replay as…',
      menu: 'File',
      group: 1,
      run: () => saveBattleAs('replay'),
    },
  ]),
  ...anywhere([
    { id: 'saved-battles', label: 'Saved battles…', icon: FolderClock, menu: 'File', run: showSaves },
  ]),
];
