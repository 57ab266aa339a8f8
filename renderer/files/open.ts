import { newScenario } from '../../core/scenario/edits';
import { XML_FORMAT } from '../../core/content/definitions/manifest';
import { titleOf } from '../../core/scenario/scenario';
import { viewScenario } from '../../core/scenario/view';
import { isSavedBattle } from '../../core/sim/save';
import { fullMessage } from '../../core/xml/diagnostic';
import { parseXml } from '../../core/xml/parse';
import type { XmlDocument } from '../../core/xml/tree';
import { api, bodyOf, fetchLibrary } from '../api';
import { messageOf, show, useApp } from '../app-store';
import { closeBattle, openBattle } from '../battle/playback';
import { isUnsaved, loadDocument, sceneNow, useEditor } from '../editor/store';
import { askToSave, chooseFileToOpen } from './dialogs';
import { fileNameOf } from './paths';
import { saveScenario } from './save';

export async function refreshSession(): Promise<void> {
  useApp.setState({ session: await bodyOf(api.session.$get()) });
}

export async function reloadMods(): Promise<void> {
  const library = await fetchLibrary(useEditor.getState().file);
  useApp.setState({ library });
  useEditor.setState({ setting: library, armed: undefined });
}

/** Whether the scenario in the editor may be replaced. The user is asked if it has unsaved changes. */
async function mayReplaceScenario(): Promise<boolean> {
  if (!isUnsaved(useEditor.getState())) return true;
  const choice = await askToSave(titleOf(sceneNow().view.scenario));
  return choice === 'discard' || (choice === 'save' && (await saveScenario()));
}

export async function newFile(): Promise<void> {
  if (!(await mayReplaceScenario())) return;
  closeBattle();
  loadDocument(newScenario(), { catalog: useApp.getState().library.catalog });
  show('editor');
}

function scenarioIn({ path, text }: { path: string; text: string }): XmlDocument {
  const name = fileNameOf(path);
  const { document, fault } = parseXml(path, text);
  if (!document) throw new Error(`${name}:${fault.line}:${fault.column}: ${fullMessage(fault)}`);
  if (document.root.name !== 'scenario')
    throw new Error(`${name} is not a scenario: its root is <${document.root.spelling}>.`);
  return document;
}

/** Opens a scenario in the editor, or resumes a saved battle. Returns whether it did. */
export async function openFile(wanted: string): Promise<boolean> {
  const read = (): Promise<{ path: string; text: string; stamp: string }> =>
    bodyOf(api.file.$get({ query: { path: wanted } }));
  let opened = await read();
  const name = fileNameOf(opened.path);
  if (isSavedBattle(opened.path, opened.text)) {
    await openBattle({ saved: opened.text }).catch((cause: unknown) => {
      throw new Error(`${name}: ${messageOf(cause)}`);
    });
    return true;
  }
  // A file that cannot be opened is refused before the user is asked to give up their changes.
  let document = scenarioIn(opened);
  const hadChanges = isUnsaved(useEditor.getState());
  if (!(await mayReplaceScenario())) return false;
  // The answer may have been to save into this very file.
  if (hadChanges) {
    opened = await read();
    document = scenarioIn(opened);
  }
  const { path, stamp } = opened;
  const library = await fetchLibrary(path);
  const { format } = viewScenario(document, library).scenario;
  if (format > XML_FORMAT) throw new Error(`${name} is in format ${format}. Update Sandtable to open it.`);
  closeBattle();
  useApp.setState({ library });
  loadDocument(document, library, { file: path, stamp });
  show('editor');
  return true;
}

export async function chooseAndOpen(): Promise<void> {
  const path = await chooseFileToOpen();
  if (path) await openFile(path);
}
