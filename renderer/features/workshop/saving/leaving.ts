/** What becomes of edits that cannot be written. */
import { printAsUtf8 } from '../../../../core/xml/edit';
import { show } from '../../../services/app-store';
import { fileNameOf } from '../../../services/files/paths';
import { choose } from '../../../ui/choose';
import type { UnsavedFile } from '../../../services/unsaved';
import { troubleAfterWriting } from './writing';
import { hasUnsavedEdits, openAt, useWorkshop } from '../store';
import { documentOf } from '../definitions/target';

/** Writes every edit. If one cannot be written, it goes only if the user says so. */
export async function mayLeaveMod(): Promise<boolean> {
  const trouble = await troubleAfterWriting();
  if (!trouble) return true;
  const { files, text } = trouble;
  const choice = await choose(
    `Your edits to ${files.map(fileNameOf).join(' and ')} are not saved`,
    `${text}.`,
    {
      show: 'Show them',
      discard: 'Discard them',
    },
  );
  if (choice === 'show') await openAt(files[0]).then(() => show('workshop'));
  return choice === 'discard';
}

export function unsavedTexts(): UnsavedFile[] {
  return [...useWorkshop.getState().sheets].flatMap(([file, sheet]) => {
    if (!hasUnsavedEdits(sheet)) return [];
    const document = documentOf(file);
    return { name: fileNameOf(file), text: document ? printAsUtf8(document) : sheet.state.doc.toString() };
  });
}
