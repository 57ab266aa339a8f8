import { create } from 'zustand';
import type { Summary } from '../../../core/report/summary/summary';
import { createCamera } from '../../canvas/camera';
import type { BattleView } from './battle-view';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, Infinity];

interface BattleState {
  title: string;
  /** The battle on the screen. The canvas reads it on every frame, and React only when `beat` changes. */
  battleView?: BattleView;
  /** Counts up a few times a second while the battle runs. */
  beat: number;
  paused: boolean;
  speed: number;
  /** Whether the camera keeps the fight in view by itself. */
  following: boolean;
  /** The unit that the user clicked. */
  inspected?: number;
  /** Whether the debugger is wanted. It stays so from one battle to the next. */
  debugging: boolean;
  summary?: Summary;
  resultShown: boolean;
}

export const useBattle = create<BattleState>(() => ({
  title: '',
  beat: 0,
  paused: false,
  speed: 1,
  following: true,
  debugging: false,
  resultShown: false,
}));

export const battleCamera = createCamera();

/** How much of the table's left the panel of forces and objectives covers. */
export const FORCES_PIXELS = 260;

export function setFollowing(following: boolean): void {
  if (useBattle.getState().following !== following) useBattle.setState({ following });
}

export function hasLogic({ battleView }: BattleState): boolean {
  return (battleView?.setup.scenario.logic.length ?? 0) > 0;
}

export function isDebugging(state: BattleState): boolean {
  return state.debugging && hasLogic(state);
}
