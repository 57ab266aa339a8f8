/** How any feature asks for a battle on the battle screen. */
import { flyNow as fly } from '../../features/battle/pilot/modes';
import * as playback from '../../features/battle/playback';
import { useBattle } from '../../features/battle/store';
import type { Screen } from '../app-store';
import { mayLeave } from '../unsaved';
import type { BattleSource } from './worker/simulation';

export interface BattleRequest {
  /** Whether its scenario is the one in the editor. */
  fromEditor?: boolean;
  /** The screen to which it returns. By default it is `whenceNow()`. */
  whence?: Screen;
  /** It opens paused before its first tick, with the debugger shown. */
  debug?: boolean;
}

/** Starts a battle, or resumes a saved one, which waits paused. If that fails, the screen stays as it was. */
export async function openBattle(source: BattleSource, request: BattleRequest = {}): Promise<void> {
  await playback.openBattle(source, request.fromEditor ?? false, request.whence);
  if (request.debug) useBattle.setState({ paused: true, debugging: true });
}

export const closeBattle = (): void => playback.closeBattle();
export const whenceNow = (): Screen | undefined => playback.whenceNow();
export const flyNow = (): boolean => fly();

/** Whether the battle may be closed or replaced. The user is asked if it is neither over nor saved. */
export function mayLeaveBattle(): Promise<boolean> {
  return mayLeave('battle');
}

/** Pauses the battle on the screen, if there is one, until the function that it returns is called. */
export function holdBattle(): () => void {
  const { paused } = useBattle.getState();
  useBattle.setState({ paused: true });
  return () => useBattle.setState({ paused });
}
