import type { Summary } from '../../../core/report/summary/summary';
import type { BattleView } from './view/battle-view';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, Infinity];

/** How a battle is being played and watched. */
export interface Playback {
  title: string;
  /** The canvas reads it on every frame, and React only when `beat` changes. A seek replaces it. */
  battleView?: BattleView;
  /** Counts up a few times a second while the battle runs. */
  beat: number;
  paused: boolean;
  speed: number;
  /** Whether the camera keeps the fight in view by itself. */
  following: boolean;
  /** The unit that the user clicked. */
  inspected?: number;
  /** Whether the debugger is wanted. */
  debugging: boolean;
  /** Present while the moment that is shown is the end. */
  summary?: Summary;
  resultShown: boolean;
}

export const FRESH_PLAYBACK: Playback = {
  title: '',
  beat: 0,
  paused: false,
  speed: 1,
  following: true,
  debugging: false,
  resultShown: false,
};

/** Whether it has logic or commanders. The player can always call on one. */
export function canBeDebugged({ battleView }: Playback): boolean {
  if (!battleView) return false;
  const { logic, factions } = battleView.setup.scenario;
  return (
    logic.length > 0 || battleView.rules.player >= 0 || factions.some(({ commander }) => commander !== 'none')
  );
}

export function isDebugging(state: Playback): boolean {
  return state.debugging && canBeDebugged(state);
}
