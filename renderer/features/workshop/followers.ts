/** What the rest of the app holds of a mod's ids and files, and how it follows when the workshop renames one. */
import type { FileChange, RenamedKey } from '../../../core/assist/rename';
import { applyEdits } from '../../../core/assist/scan';
import { valueChanges, withValueChanges, type ValueChange } from '../../../core/assist/value-changes';
import { idOf } from '../../../core/content/catalog';
import { parseXml } from '../../../core/xml/parse';
import { printXml, type XmlDocument } from '../../../core/xml/tree';
import { api } from '../../services/api';
import { edit, useEditor } from '../editor/store';
import { useTools } from '../editor/tools';
import { followDisk } from '../editor/document/follow-disk';
import { refreshSession } from '../../services/files/open';
import { useChoices } from '../lab/store';
import { useSkirmish } from '../skirmish/store';
import { useTrial } from './trial/store';

/** The editor's scenario as it stands and as it was saved, for the host to search with the mods. */
export function editorDocuments(): XmlDocument[] {
  const { inUse, document, saved } = useEditor.getState();
  return inUse ? [...new Set([document, saved])] : [];
}

/** What a renaming changes besides the mod's files. */
export interface Followers {
  key?: RenamedKey;
  /** In the editor's scenario. */
  values: ValueChange[];
  /** The files of the mod that change with it. */
  files: string[];
  stamps: { file: string; old: string; text: string }[];
}

/** What some edits of a document's text do to its values. */
export function valuesChangedBy(document: XmlDocument, { text, edits }: FileChange): ValueChange[] {
  const after = parseXml(document.file, applyEdits(text, edits)).document;
  return after ? valueChanges(document.root, after.root) : [];
}

export function reversed({ key, values, files, stamps }: Followers): Followers {
  return {
    key: key && { ...key, from: key.to, to: key.from },
    values: values.map((each) => ({ ...each, from: each.to, to: each.from })),
    files,
    stamps: stamps.map(({ file, old, text }) => ({ file, old: text, text: old })),
  };
}

function renameInEditor({ values, files }: Followers): void {
  const { document, saved, file = '' } = useEditor.getState();
  // A file of the mod is renamed on disk too, and the editor must not take that for another program's change.
  const onDisk = files.includes(file) ? withValueChanges(saved, values) : saved;
  const renamed = withValueChanges(document, values);
  useEditor.setState({ saved: onDisk });
  edit(renamed !== document && printXml(renamed) === printXml(onDisk) ? onDisk : renamed);
}

function renameInChoices({ space, from, to }: RenamedKey): void {
  const renamed = (key: string, itsSpace: typeof space): string =>
    itsSpace === space && key === from ? to : key;
  useChoices.setState(({ ships, swept }) => ({
    ships: ships.map((key) => renamed(key, 'ship')),
    swept: swept.replace(`${space}/${from}/`, `${space}/${to}/`),
  }));
  useSkirmish.setState(({ sides }) => ({
    sides: sides.map((side) => ({
      ...side,
      faction: renamed(side.faction, 'faction'),
      picks: side.picks.map((pick) => ({ ...pick, ship: renamed(pick.ship, 'ship') })),
    })),
  }));
  useTrial.setState(({ against }) => ({ against: renamed(against, 'ship') }));
  const { armed } = useEditor.getState();
  if (armed?.space === space && armed.key === from)
    useEditor.setState({ armed: { ...armed, key: to, id: idOf(to) } });
}

/** The window follows at once, before the mod's files are written. */
export async function followRenaming(followers: Followers): Promise<void> {
  renameInEditor(followers);
  if (followers.key) renameInChoices(followers.key);
  for (const json of followers.stamps) {
    if (useTools.getState().stamp?.text === json.old)
      useTools.setState(({ stamp }) => ({ stamp: stamp && { ...stamp, text: json.text } }));
    await api.workshop.stamp.$put({ json });
  }
}

export async function followMovedFile(from: string, to: string): Promise<void> {
  if (useChoices.getState().scenario === from) useChoices.setState({ scenario: to });
  if (useEditor.getState().file === from) useEditor.setState({ file: to });
  await Promise.all([followDisk(), refreshSession()]);
}
