/** How a renaming in the mod's files reaches the rest of the app. */
import type { FileChange } from '../../../../core/assist/rename';
import { applyEdits } from '../../../../core/assist/scan';
import { valueChanges, type ValueChange } from '../../../../core/assist/value-changes';
import { parseXml } from '../../../../core/xml/parse';
import type { XmlDocument } from '../../../../core/xml/tree';
import { api } from '../../../services/api';
import {
  announceMovedFile,
  announceRenamedId,
  keyAfter,
  type IdRenaming,
  type RenamingFollower,
} from '../../../services/definitions/renamings';
import { refreshSession } from '../../../services/files/open';
import { useTrial } from '../trial/store';

/** What some edits of a document's text do to its values. */
export function valuesChangedBy(document: XmlDocument, { text, edits }: FileChange): ValueChange[] {
  const after = parseXml(document.file, applyEdits(text, edits)).document;
  return after ? valueChanges(document.root, after.root) : [];
}

export function reversed({ key, values, files, stamps }: IdRenaming): IdRenaming {
  return {
    key: key && { ...key, from: key.to, to: key.from },
    values: values.map((each) => ({ ...each, from: each.to, to: each.from })),
    files,
    stamps: stamps.map(({ file, old, text }) => ({ file, old: text, text: old })),
  };
}

export const TRIAL_FOLLOWER: RenamingFollower = {
  idRenamed({ key }) {
    if (key)
      useTrial.setState(({ against }) => ({ against: keyAfter(key, 'fit', keyAfter(key, 'ship', against)) }));
  },
};

/** The window follows at once, before the mod's files are written. */
export async function followRenaming(renaming: IdRenaming): Promise<void> {
  announceRenamedId(renaming);
  for (const json of renaming.stamps) await api.workshop.stamp.$put({ json });
}

export async function followMovedFile(from: string, to: string): Promise<void> {
  await Promise.all([announceMovedFile(from, to), refreshSession()]);
}
