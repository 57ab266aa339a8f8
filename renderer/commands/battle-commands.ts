import { ArrowLeft, Play, RotateCcw, ScrollText, StepForward } from 'lucide-react';
import { changeSpeed, leaveBattle, mayLeaveBattle, restart, stepOnce, togglePause } from '../battle/playback';
import { useBattle } from '../battle/store';
import { playScenario } from '../editor/play';
import { showReport } from '../report/report-dialog';
import { onScreen } from './command';

const isRunning = (): boolean => !useBattle.getState().summary;

export const BATTLE_COMMANDS = [
  ...onScreen('editor', [
    { id: 'play', label: 'Play', icon: Play, menu: 'Battle', keys: ['Mod+Enter'], run: playScenario },
  ]),
  ...onScreen('battle', [
    {
      id: 'pause',
      label: 'Pause or go on',
      menu: 'Battle',
      group: 1,
      keys: ['P'],
      enabled: isRunning,
      run: togglePause,
    },
    {
      id: 'step',
      label: 'Step one tick',
      icon: StepForward,
      menu: 'Battle',
      group: 1,
      keys: ['.'],
      enabled: isRunning,
      run: stepOnce,
    },
    { id: 'slower', label: 'Slower', menu: 'Battle', group: 1, keys: ['['], run: () => changeSpeed(-1) },
    { id: 'faster', label: 'Faster', menu: 'Battle', group: 1, keys: [']'], run: () => changeSpeed(1) },
    { id: 'report', label: 'Battle report', icon: ScrollText, menu: 'Battle', group: 2, run: showReport },
    {
      id: 'restart',
      label: 'Play again',
      icon: RotateCcw,
      menu: 'Battle',
      group: 2,
      run: async () => (await mayLeaveBattle()) && restart(),
    },
    {
      id: 'leave',
      label: 'Leave the battle',
      icon: ArrowLeft,
      menu: 'Battle',
      group: 2,
      run: leaveBattle,
    },
    {
      id: 'back-out',
      label: 'Leave the battle',
      keys: ['Escape'],
      run: async () => (await mayLeaveBattle()) && leaveBattle(),
    },
  ]),
];
