import { show, type Screen } from '../../services/app-store';
import { useEditor } from '../editor/store';
import { mayLeave } from '../../services/unsaved';
import { closeBattle, runningBattle } from './playback';

/** Whether the battle may be closed or replaced. The user is asked if it is neither over nor saved. */
export function mayLeaveBattle(): Promise<boolean> {
  return mayLeave('battle');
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

/** An author who has only watched their scenario loses nothing, since Play gives the very same battle again. */
export async function mayGoBack(): Promise<boolean> {
  const battle = runningBattle();
  const isTrial = battle?.fromEditor && wayBack() === 'editor' && !battle.battleView.frame.hasInputs;
  return isTrial || mayLeaveBattle();
}

export function leaveBattle(screen = wayBack()): void {
  closeBattle();
  show(screen);
}
