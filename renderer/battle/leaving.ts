import { show, type Screen } from '../app-store';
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

/** The screens to which a battle returns, by what their button calls them. */
const WAYS_BACK: Partial<Record<Screen, string>> = {
  start: 'start',
  gallery: 'gallery',
  skirmish: 'builder',
  lab: 'lab',
  editor: 'editor',
};

function wayBack(): Screen {
  const whence = runningBattle()?.whence;
  if (whence && whence in WAYS_BACK) return whence;
  return useEditor.getState().inUse ? 'editor' : 'start';
}

export function wayBackLabel(): string {
  return `Back to the ${WAYS_BACK[wayBack()]}`;
}

export function leaveBattle(screen = wayBack()): void {
  closeBattle();
  show(screen);
}
