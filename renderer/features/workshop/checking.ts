import type { Check, EditedFile } from '../../../host/workshop/checker';
import { api, bodyOf } from '../../services/api';
import { sharingTurns } from '../../services/sharing-turns';
import { hasUnsavedEdits, modFolder, update, useWorkshop } from './store';

/** Of the check that the store holds. The host sends only what differs from it. */
let serial = 0;

export function unsavedEdits(): EditedFile[] {
  return [...useWorkshop.getState().sheets].flatMap(([file, sheet]) =>
    hasUnsavedEdits(sheet) ? { file, text: sheet.state.doc.toString() } : [],
  );
}

async function check(): Promise<void> {
  const { file, state, catalog: known } = useWorkshop.getState();
  const mod = modFolder();
  if (!mod) return;
  const edits = unsavedEdits();
  const answer: Check = await bodyOf(
    api.workshop.check.$post({ json: { mod, open: file, edits, since: serial } }),
  );
  const now = useWorkshop.getState();
  if (mod !== modFolder()) return;
  serial = answer.serial;
  const {
    mods = known.mods,
    active = known.active,
    entries,
    files = now.files,
    problems = now.problems,
  } = answer;
  const catalog =
    answer.mods || answer.active || entries
      ? {
          mods,
          active,
          entries:
            entries?.flatMap((each) => (Array.isArray(each) ? known.entries.slice(...each) : each)) ??
            known.entries,
        }
      : known;
  const checked = file === now.file ? state.doc : undefined;
  update({ catalog, files, problems, checked, mod: mods.find(({ folder }) => folder === mod) ?? now.mod });
}

/** Has the host check the text as it is now. */
export const checkNow = sharingTurns(check).run;
