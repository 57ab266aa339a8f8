import { show } from '../app-store';
import { useEditor } from '../editor/store';
import { choose } from '../ui/choose';
import { closeBattle, runningBattle } from './playback';
import { useBattle } from './store';

/** For a key or a click that may have been a slip. An unfinished battle waits while the user is asked. */
export async function mayLeaveBattle(): Promise<boolean> {
  const { paused, summary } = useBattle.getState();
  if (!runningBattle() || summary) return true;
  useBattle.setState({ paused: true });
  const text = 'It is not over. To go on with it later, cancel and save it first.';
  const choice = await choose('Leave the battle?', text, { leave: 'Leave' });
  useBattle.setState({ paused });
  return choice === 'leave';
}

/** Where leaving the battle leads. */
export function wayBack(): 'lab' | 'editor' | 'start' {
  if (runningBattle()?.fromLab) return 'lab';
  return useEditor.getState().inUse ? 'editor' : 'start';
}

export function leaveBattle(): void {
  const screen = wayBack();
  closeBattle();
  show(screen);
}
