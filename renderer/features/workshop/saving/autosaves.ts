import { pathIn } from '../../../../core/content/mod';
import { takingTurns } from '../../../../core/turns';
import { claimAutosaveSlot, type AutosaveSlot } from '../../../services/files/autosaves';
import { undoesReload } from './writing';
import { hasUnsavedEdits, useWorkshop, type Sheet } from '../store';

/** By file: its autosave, and the failed write that the autosave was last renewed for. */
const autosaves = new Map<string, { slot: AutosaveSlot; trouble: Sheet['trouble'] }>();
const inTurn = takingTurns();

/** Keeps a copy of the edits that could not be written, which outlives a crash, and drops it once they are. */
export function keepBlockedEdits(): Promise<void> {
  return inTurn(async () => {
    const { sheets, mod } = useWorkshop.getState();
    for (const [file, { slot }] of autosaves) {
      const sheet = sheets.get(file);
      if (sheet?.trouble && hasUnsavedEdits(sheet)) continue;
      await slot.clear();
      autosaves.delete(file);
    }
    for (const [file, sheet] of sheets) {
      const { trouble, state, saved } = sheet;
      if (!mod || !trouble || trouble === autosaves.get(file)?.trouble || !hasUnsavedEdits(sheet)) continue;
      const slot = autosaves.get(file)?.slot ?? claimAutosaveSlot();
      // With no stamp of the file's, the edits are a conflict again when they are recovered.
      const origin = { file, stamp: undoesReload(sheet) ? '' : saved.stamp, isReadOnly: false };
      const work = { title: pathIn(mod, file), text: state.doc.toString(), origin, mod: mod.folder };
      await slot.write(work);
      autosaves.set(file, { slot, trouble });
    }
  });
}
