import { fetchLibrary, refreshLibrary } from '../../../services/catalog/library';
import { workshop } from '../../../services/definitions/workshop';
import type { AutosavedWork } from '../../../services/files/autosaves';
import { stampOnDisk } from '../../../services/files/disk';
import { keepBlockedEdits } from './autosaves';
import { createFile } from '../files/file-actions';
import { writeEdits } from './writing';
import { changeSheet, openAt, replaceText, sheetOf } from '../store';

/** Takes up edits that could not be written. Afterwards they are on disk, or in an autosave of this window's. */
export async function recoverEdits(mod: string, { title, text, origin }: AutosavedWork): Promise<void> {
  // A mod outside the mods folder is found by way of a file in it.
  if (origin) await fetchLibrary({ scenario: origin.file, requires: '' });
  await refreshLibrary();
  if (!(await workshop.get().openMod(mod)))
    throw new Error(`${title} was not recovered. It is kept for the next start.`);
  const isThere = origin && (await stampOnDisk(origin.file));
  if (!isThere) return createFile(title, text);
  const { file, stamp } = origin;
  const { saved } = await sheetOf(file);
  await openAt(file);
  replaceText(text, 'recover', file);
  // With the stamp that the edits were made against, another program's change is still a conflict.
  if (text !== saved.text) changeSheet(file, { saved: { ...saved, stamp } });
  await writeEdits();
  await keepBlockedEdits();
}
