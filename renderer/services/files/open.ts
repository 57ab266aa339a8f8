import { isReplay } from '../../../core/replay/replay-file';
import { newScenario } from '../../../core/scenario/editing/edits';
import { isSavedBattle } from '../../../core/sim/save';
import type { XmlDocument } from '../../../core/xml/tree';
import { api, bodyOf } from '../api';
import { attempt, closeDialog, messageOf, show, useApp } from '../app-store';
import { busyUntil, busyWith } from '../../ui/busy';
import { isUnsaved, loadDocument, useEditor, type OnDisk } from '../../features/editor/store';
import { adoptLibrary, fetchLibrary, needsOf } from '../catalog/library';
import { commitTyping } from '../../ui/typing';
import { mayLeave } from '../unsaved';
import { chooseFileToOpen } from './dialogs';
import { followDisk } from '../../features/editor/document/follow-disk';
import { fileNameOf } from './paths';
import { readFile, scenarioIn } from './scenario-file';
import { closeBattle, mayLeaveBattle, openBattle } from '../battle/open';

export async function refreshSession(): Promise<void> {
  useApp.setState({ session: await bodyOf(api.session.$get()) });
}

/** Whether the scenario in the editor may be replaced. The user is asked if it has unsaved changes. */
export function mayReplaceScenario(): Promise<boolean> {
  return mayLeave('editor');
}

export async function newFile(): Promise<void> {
  if (!(await mayLeaveBattle()) || !(await mayReplaceScenario())) return;
  closeBattle();
  loadDocument(newScenario(), { catalog: useApp.getState().library.catalog });
  show('editor');
}

async function readAndOpen(wanted: string): Promise<boolean> {
  let opened = await readFile(wanted);
  const isRecorded = isReplay(opened.file, opened.text);
  if (isRecorded || isSavedBattle(opened.file, opened.text)) {
    if (!(await mayLeaveBattle())) return false;
    await openBattle(isRecorded ? { replay: opened.text } : { saved: opened.text }).catch(
      (cause: unknown) => {
        throw new Error(`${fileNameOf(opened.file)}: ${messageOf(cause)}`);
      },
    );
    return true;
  }
  // A file that cannot be opened is refused before the user is asked to give up their changes.
  let document = scenarioIn(opened);
  commitTyping();
  const hadChanges = isUnsaved(useEditor.getState());
  if (!(await mayLeaveBattle()) || !(await mayReplaceScenario())) return false;
  // The answer may have been to save into this very file.
  if (hadChanges) {
    opened = await readFile(wanted);
    document = scenarioIn(opened);
  }
  const { file, stamp, isReadOnly } = opened;
  return putOnTable(document, { file, stamp, isReadOnly });
}

/** Opens a scenario in the editor, resumes a saved battle or plays a replay. Returns whether it did. */
export function openFile(wanted: string): Promise<boolean> {
  // The system may hand over a file while a dialog is open on what it replaces.
  closeDialog();
  return busyWith(`Opening ${fileNameOf(wanted)}`, () => readAndOpen(wanted));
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

export async function chooseAndOpen(): Promise<void> {
  const path = await chooseFileToOpen();
  if (path) await openFile(path);
}
