import { slug } from '../../../../core/content/fields/values';
import { rehouse } from '../../../../core/scenario/editing/requirements';
import { titleOf } from '../../../../core/scenario/elements/scenario';
import { printXml } from '../../../../core/xml/tree';
import { CONFLICT, HostError } from '../../../services/api';
import { busyWith } from '../../../ui/busy';
import { edit, isUnsaved, sceneNow, stampToReplace, useEditor, type Version } from '../store';
import { adoptLibrary, fetchLibrary, needsOf } from '../../../services/catalog/library';
import { choose } from '../../../ui/choose';
import { chooseFileToSave } from '../../../services/files/dialogs';
import { fileNameOf } from '../../../services/files/paths';
import { stampOnDisk, writeFile } from '../../../services/files/disk';
import { inDiskTurn } from './disk-turns';

/** Returns whether the scenario is still the one on the table, since another may be opened while the host writes. */
async function writeScenario(path: string, document: Version, stamp?: string): Promise<boolean> {
  const { file: like, saved } = useEditor.getState();
  const onDisk = await busyWith('Saving', () => writeFile(path, printXml(document), { stamp, like }));
  const now = useEditor.getState();
  if (now.saved !== saved) return false;
  // The user has agreed to give up the other program's change, or has left it behind in the old file.
  const reload = stamp ? now.reload : undefined;
  useEditor.setState({ ...onDisk, saved: document, reload, rift: undefined });
  return true;
}

/** The scenario's file, or a name for one. */
export function scenarioFile(): string {
  return useEditor.getState().file ?? `${slug(titleOf(sceneNow().view.scenario)) || 'battle'}.xml`;
}

/** A name beside a file that no other has, such as `duel-copy.xml`. */
async function freeCopyOf(file: string): Promise<string> {
  const named = (number: number): string =>
    file.replace(/(\.xml)?$/i, `-copy${number > 1 ? `-${number}` : ''}.xml`);
  const isTaken = (path: string): Promise<boolean> =>
    // On the desktop, the window may not look at a file that the user has not chosen. The dialog then asks.
    stampOnDisk(path).then(
      (stamp) => stamp !== '',
      () => false,
    );
  let number = 1;
  while (await isTaken(named(number))) number++;
  return named(number);
}

/** The save functions return whether the scenario is now on disk. */
async function saveElsewhere(suggestion: string): Promise<boolean> {
  const path = await chooseFileToSave('scenario', suggestion);
  if (!path) return false;
  const { file, isReadOnly } = useEditor.getState();
  if (path === file && !isReadOnly) return saveInPlace();
  const before = sceneNow().view;
  // Once it has left its mod, the scenario requires it.
  const { requires } = needsOf(before);
  const library = await fetchLibrary({ scenario: path, requires: `${requires} ${before.home ?? ''}` });
  const document = rehouse(before, library);
  if (!(await writeScenario(path, document))) return true;
  // The scenario moves house only once the file is written. Edits made meanwhile move with it.
  const { view } = sceneNow();
  edit(view.document === before.document ? document : rehouse(view, library));
  adoptLibrary(library);
  return true;
}

function saveUnderNewName(): Promise<boolean> {
  const file = scenarioFile();
  return saveElsewhere(useEditor.getState().isReadOnly ? fileNameOf(file) : file);
}

async function saveInPlace(): Promise<boolean> {
  const state = useEditor.getState();
  const { file, document, isReadOnly, rift } = state;
  if (!file || isReadOnly) return saveUnderNewName();
  if (!isUnsaved(state) && !rift) return true;
  try {
    await writeScenario(file, document, stampToReplace(state));
  } catch (cause) {
    if (!(cause instanceof HostError && cause.status === CONFLICT)) throw cause;
    const text = 'Another program made a change to it that is not on the table.';
    const choice = await choose(`${fileNameOf(file)} has changed on disk`, text, {
      copy: 'Save a copy…',
      overwrite: 'Overwrite it',
    });
    if (choice !== 'overwrite') return choice === 'copy' && saveElsewhere(await freeCopyOf(file));
    await writeScenario(file, document);
  }
  return true;
}

export function saveScenarioAs(): Promise<boolean> {
  return inDiskTurn(saveUnderNewName);
}

export function saveScenario(): Promise<boolean> {
  return inDiskTurn(saveInPlace);
}
