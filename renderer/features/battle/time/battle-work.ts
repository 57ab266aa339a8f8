import { useApp } from '../../../services/app-store';
import { choose } from '../../../ui/choose';
import type { Work } from '../../../services/unsaved';
import { isInThePast, runningBattle } from '../playback';
import type { SaveKind } from '../../../services/battle/worker/simulation';
import { useBattle } from '../store';
import { datedName, keep } from './saves';

/** A saved battle holds one moment, so after a rewind only a replay holds all that was played. */
function wholeKind(): SaveKind {
  return isInThePast() ? 'replay' : 'battle';
}

async function save(): Promise<boolean> {
  await keep(wholeKind());
  return true;
}

async function mayLeave(): Promise<boolean> {
  const { paused } = useBattle.getState();
  useBattle.setState({ paused: true });
  try {
    const text = 'It is not over. If you save it, you can go on with it from Saved battles.';
    const choice = await choose('Leave the battle?', text, { leave: 'Leave', save: 'Save and leave' });
    return choice === 'leave' || (choice === 'save' && (await save()));
  } finally {
    useBattle.setState({ paused });
  }
}

/** A battle that is not over, and has gone on since it was last saved. */
export const BATTLE_WORK: Work = {
  screen: 'battle',
  stores: [useBattle, useApp],
  isUnsaved() {
    const battle = runningBattle();
    if (!battle) return false;
    const { isEnded, revision } = battle.battleView.frame;
    return !isEnded && revision !== battle.savedRevision;
  },
  name: () => useBattle.getState().title,
  save,
  mayLeave,
  async files() {
    const kind = wholeKind();
    const file = await runningBattle()?.simulation.file(kind);
    return file ? [{ name: datedName(kind), text: file.text }] : [];
  },
};
