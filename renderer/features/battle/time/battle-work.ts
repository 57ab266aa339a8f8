import { useApp } from '../../../services/app-store';
import { choose } from '../../../ui/choose';
import type { Work } from '../../../services/unsaved';
import type { SaveKind } from '../../../services/battle/worker/simulation';
import { datedName, keep } from './saves';
import { isInThePast, shownBattle, useBattle } from '../../../services/battle/shown';
import { holdBattle } from '../../../services/battle/open';

/** A saved battle holds one moment, so after a rewind only a replay holds all that was played. */
function wholeKind(): SaveKind {
  return isInThePast() ? 'replay' : 'battle';
}

async function save(): Promise<boolean> {
  await keep(wholeKind());
  return true;
}

async function mayLeave(): Promise<boolean> {
  const release = holdBattle();
  try {
    const text = 'It is not over. If you save it, you can go on with it from Saved battles.';
    const choice = await choose('Leave the battle?', text, { leave: 'Leave', save: 'Save and leave' });
    return choice === 'leave' || (choice === 'save' && (await save()));
  } finally {
    release();
  }
}

/** A battle that is not over, and has gone on since it was last saved. */
export const BATTLE_WORK: Work = {
  screen: 'battle',
  stores: [useBattle, useApp],
  isUnsaved: () => shownBattle()?.isUnsaved ?? false,
  name: () => useBattle.getState().title,
  save,
  mayLeave,
  async files() {
    const kind = wholeKind();
    const file = await shownBattle()?.simulation.file(kind);
    return file ? [{ name: datedName(kind), text: file.text }] : [];
  },
};
