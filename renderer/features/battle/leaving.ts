import { show, type Screen } from '../../services/app-store';
import { useOpenScenario } from '../../services/scenario/open-scenario';
import { shownBattle } from '../../services/battle/shown';
import { closeBattle, mayLeaveBattle, shownRequest } from '../../services/battle/open';

/** The screens to which a battle returns, by what their button calls them. */
const WAYS_BACK: Partial<Record<Screen, string>> = {
  start: 'start',
  gallery: 'gallery',
  skirmish: 'builder',
  refit: 'refit',
  lab: 'lab',
  editor: 'editor',
};

function wayBack(): Screen {
  const whence = shownRequest().whence;
  if (whence && whence in WAYS_BACK) return whence;
  return useOpenScenario.getState().inUse ? 'editor' : 'start';
}

export function wayBackLabel(): string {
  return `Back to the ${WAYS_BACK[wayBack()]}`;
}

/** Whoever has only watched their scenario or their fit loses nothing, since one click gives such a battle again. */
export async function mayGoBack(): Promise<boolean> {
  const isTrial = wayBack() === (shownRequest().fromEditor ? 'editor' : 'refit');
  return (isTrial && !shownBattle()?.view.frame.hasInputs) || mayLeaveBattle();
}

export function leaveBattle(screen = wayBack()): void {
  closeBattle();
  show(screen);
}
