import {
  ArrowLeft,
  Bug,
  BugPlay,
  Minus,
  Play,
  Plus,
  RotateCcw,
  ScrollText,
  StepForward,
  Store,
} from 'lucide-react';
import { inBattle } from '../control/store';
import { leaveBattle, mayGoBack } from '../leaving';
import { toggleMarket } from '../market/store';
import { hasTrade } from '../../../services/battle/view/trading';
import { playAgain } from '../time/debrief';
import { inBulk } from '../../../ui/bulk';
import { scenarioEditor } from '../../../services/scenario/editor';
import { showReport } from '../panels/show-report';
import { onScreen } from '../../../services/commands/command';
import { canBeDebugged } from '../../../services/battle/playback';
import { shownBattle, useBattle } from '../../../services/battle/shown';

const isRunning = (): boolean => !useBattle.getState().summary;

async function goBack(): Promise<void> {
  if (await mayGoBack()) inBulk('Leaving the battle', scenarioEditor.get().bodyCount(), leaveBattle);
}

export const BATTLE_COMMANDS = [
  ...onScreen('editor', [
    {
      id: 'play',
      label: 'Play',
      icon: Play,
      menu: 'Battle',
      keys: ['Mod+Enter'],
      run: () => scenarioEditor.get().play(),
    },
    {
      id: 'debug',
      label: 'Debug',
      icon: BugPlay,
      menu: 'Battle',
      keys: ['Mod+Shift+Enter'],
      run: () => scenarioEditor.get().play(undefined, { debug: true }),
    },
  ]),
  ...onScreen('battle', [
    {
      id: 'pause',
      label: 'Pause or go on',
      menu: 'Battle',
      group: 1,
      keys: ['P'],
      enabled: isRunning,
      run: () => shownBattle()?.togglePause(),
    },
    {
      id: 'market',
      label: 'Market',
      icon: Store,
      menu: 'Battle',
      group: 3,
      keys: ['M'],
      enabled: () => inBattle(hasTrade)() ?? false,
      run: inBattle(toggleMarket),
    },
    {
      id: 'step',
      label: 'Step one tick',
      icon: StepForward,
      menu: 'Battle',
      group: 1,
      keys: ['.'],
      repeats: true,
      enabled: isRunning,
      run: () => shownBattle()?.stepOnce(),
    },
    {
      id: 'slower',
      label: 'Slower',
      icon: Minus,
      menu: 'Battle',
      group: 1,
      keys: ['['],
      repeats: true,
      run: () => shownBattle()?.changeSpeed(-1),
    },
    {
      id: 'faster',
      label: 'Faster',
      icon: Plus,
      menu: 'Battle',
      group: 1,
      keys: [']'],
      repeats: true,
      run: () => shownBattle()?.changeSpeed(1),
    },
    {
      id: 'debugger',
      label: 'Debugger',
      icon: Bug,
      menu: 'Battle',
      group: 2,
      keys: ['D'],
      enabled: () => canBeDebugged(useBattle.getState()),
      pressed: () => useBattle.getState().debugging,
      run: () => useBattle.setState(({ debugging }) => ({ debugging: !debugging })),
    },
    { id: 'report', label: 'Battle report', icon: ScrollText, menu: 'Battle', group: 2, run: showReport },
    {
      id: 'restart',
      label: 'Play again',
      icon: RotateCcw,
      menu: 'Battle',
      group: 2,
      run: playAgain,
    },
    {
      id: 'leave',
      label: 'Leave the battle',
      icon: ArrowLeft,
      menu: 'Battle',
      group: 2,
      run: goBack,
    },
  ]),
];
