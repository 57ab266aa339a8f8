import { newScenario } from '../../../../core/scenario/editing/edits';
import type { XmlDocument } from '../../../../core/xml/tree';
import { show, useApp } from '../../../services/app-store';
import { attempt } from '../../../ui/notices';
import { closeBattle, mayLeaveBattle } from '../../../services/battle/open';
import { adoptLibrary, fetchLibrary, needsOf } from '../../../services/catalog/library';
import { readFile, type OnDisk, type ReadFile } from '../../../services/files/disk';
import { mayReplaceScenario } from '../../../services/scenario/editor';
import { scenarioIn } from '../../../services/scenario/scenario-file';
import { busyUntil } from '../../../ui/busy';
import { commitTyping } from '../../../ui/typing';
import { isUnsaved, loadDocument, useEditor } from '../store';
import { followDisk } from './follow-disk';

export async function openNewScenario(): Promise<void> {
  if (!(await mayLeaveBattle()) || !(await mayReplaceScenario())) return;
  closeBattle();
  loadDocument(newScenario(), { catalog: useApp.getState().library.catalog });
  show('editor');
}

/** Returns whether it did. */
export async function openScenarioFile(read: ReadFile): Promise<boolean> {
  // A file that cannot be opened is refused before the user is asked to give up their changes.
  const document = scenarioIn(read);
  commitTyping();
  const hadChanges = isUnsaved(useEditor.getState());
  if (!(await mayLeaveBattle()) || !(await mayReplaceScenario())) return false;
  // The answer may have been to save into this very file.
  const latest = hadChanges ? await readFile(read.file) : read;
  const { file, stamp, isReadOnly } = latest;
  return putOnTable(hadChanges ? scenarioIn(latest) : document, { file, stamp, isReadOnly });
}

/** Loads a scenario's mods and shows it in the editor. Returns whether it did. */
export async function putOnTable(document: XmlDocument, onDisk?: OnDisk): Promise<boolean> {
  const before = useEditor.getState().document;
  const library = await busyUntil(
    'Loading the mods',
    fetchLibrary(needsOf({ file: onDisk?.file, document })),
  );
  // A large mod takes a while to read, and the editor can be used meanwhile.
  commitTyping();
  if (useEditor.getState().document !== before && !(await mayReplaceScenario())) return false;
  closeBattle();
  loadDocument(document, library, onDisk);
  adoptLibrary(library);
  show('editor');
  attempt(followDisk);
  return true;
}
