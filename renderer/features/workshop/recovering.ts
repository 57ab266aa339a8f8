import type { Draft } from '../../../host/autosaves';
import { api, bodyOf } from '../../services/api';
import { fetchLibrary, refreshLibrary } from '../../services/catalog/library';
import { openInWorkshop } from './door';
import { keepBlockedEdits } from './autosaves';
import { createFile } from './file-actions';
import { writeEdits } from './saving';
import { changeSheet, openAt, replaceText, sheetOf } from './store';

/** Takes up edits that could not be written. Afterwards they are on disk, or in a draft of this window's. */
export async function recoverEdits(mod: string, { title, text, origin }: Draft): Promise<void> {
  // A mod outside the mods folder is found by way of a file in it.
  if (origin) await fetchLibrary({ scenario: origin.file, requires: '' });
  await refreshLibrary();
  if (!(await openInWorkshop(mod)))
    throw new Error(`${title} was not recovered. It is kept for the next start.`);
  const isThere = origin && (await bodyOf(api.stamp.$get({ query: { path: origin.file } }))).stamp;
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
