import { pathIn } from '../../../core/content/mod';
import { takingTurns } from '../../../core/turns';
import { api } from '../../services/api';
import { claimDraft } from '../../services/files/autosave';
import { undoesReload } from './saving';
import { isUnsaved, useWorkshop, type Sheet } from './store';

/** By file: its draft, and the failed write that the draft was last renewed for. */
const drafts = new Map<string, { param: { id: string }; trouble: Sheet['trouble'] }>();
const inTurn = takingTurns();

/** Keeps a copy of the edits that could not be written, which outlives a crash, and drops it once they are. */
export function keepBlockedEdits(): Promise<void> {
  return inTurn(async () => {
    const { sheets, mod } = useWorkshop.getState();
    for (const [file, { param }] of drafts) {
      const sheet = sheets.get(file);
      if (sheet?.trouble && isUnsaved(sheet)) continue;
      await api.drafts[':id'].$delete({ param });
      drafts.delete(file);
    }
    for (const [file, sheet] of sheets) {
      const { trouble, state, saved } = sheet;
      if (!mod || !trouble || trouble === drafts.get(file)?.trouble || !isUnsaved(sheet)) continue;
      const param = drafts.get(file)?.param ?? claimDraft();
      // With no stamp of the file's, the edits are a conflict again when they are recovered.
      const origin = { file, stamp: undoesReload(sheet) ? '' : saved.stamp, isReadOnly: false };
      const json = { title: pathIn(mod, file), text: state.doc.toString(), origin, mod: mod.folder };
      await api.drafts[':id'].$put({ param, json });
      drafts.set(file, { param, trouble });
    }
  });
}
