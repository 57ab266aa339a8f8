import { slug } from '../../core/content/fields/values';
import { rehouse } from '../../core/scenario/requirements';
import { titleOf } from '../../core/scenario/scenario';
import { takingTurns } from '../../core/turns';
import { printAsUtf8 } from '../../core/xml/edit';
import type { XmlDocument } from '../../core/xml/tree';
import { api, bodyOf, CONFLICT, HostError } from '../api';
import { notify } from '../app-store';
import { busyWith } from '../busy';
import { pausedSimulation } from '../battle/playback';
import { useBattle } from '../battle/store';
import { edit, isUnsaved, sceneNow, useEditor, type OnDisk } from '../editor/store';
import { adoptLibrary, fetchLibrary, needsOf } from '../mods/library';
import { choose } from '../ui/choose';
import { chooseFileToSave } from './dialogs';
import { fileNameOf } from './paths';

async function write(wanted: string, text: string, stamp?: string): Promise<OnDisk> {
  const { path, ...rest } = await bodyOf(api.file.$put({ json: { path: wanted, text, stamp } }));
  notify(`Saved ${fileNameOf(path)}.`);
  return { file: path, ...rest };
}

async function writeScenario(path: string, document: XmlDocument, expected?: string): Promise<void> {
  const onDisk = await busyWith('Saving', () => write(path, printAsUtf8(document), expected));
  useEditor.setState({ ...onDisk, saved: document, rift: undefined });
}

/** The scenario's file, or a name for one. */
export function scenarioFile(): string {
  return useEditor.getState().file ?? `${slug(titleOf(sceneNow().view.scenario)) || 'battle'}.xml`;
}

/** The save functions return whether the scenario is now on disk. */
export async function saveScenarioAs(): Promise<boolean> {
  const file = scenarioFile();
  const path = await chooseFileToSave('scenario', useEditor.getState().isReadOnly ? fileNameOf(file) : file);
  if (!path) return false;
  const before = sceneNow().view;
  // Once it has left its mod, the scenario requires it.
  const { requires } = needsOf(before);
  const library = await fetchLibrary({ scenario: path, requires: `${requires} ${before.home ?? ''}` });
  const document = rehouse(before, library);
  await writeScenario(path, document);
  // The scenario moves house only once the file is written. Edits made meanwhile move with it.
  const { view } = sceneNow();
  edit(view.document === before.document ? document : rehouse(view, library));
  adoptLibrary(library);
  return true;
}

async function saveInPlace(): Promise<boolean> {
  const state = useEditor.getState();
  const { file, stamp, document, isReadOnly, rift } = state;
  if (!file || isReadOnly) return saveScenarioAs();
  if (!isUnsaved(state) && !rift) return true;
  try {
    await writeScenario(file, document, stamp);
  } catch (cause) {
    if (!(cause instanceof HostError && cause.status === CONFLICT)) throw cause;
    const text = 'Another program changed it after it was opened here.';
    const choice = await choose(`${fileNameOf(file)} has changed on disk`, text, {
      copy: 'Save a copy…',
      overwrite: 'Overwrite it',
    });
    if (choice !== 'overwrite') return choice === 'copy' && saveScenarioAs();
    await writeScenario(file, document);
  }
  return true;
}

const inTurn = takingTurns();

/** Saves run one after another, so that a quick second one does not take the first for somebody else's change. */
export function saveScenario(): Promise<boolean> {
  return inTurn(saveInPlace);
}

async function saveBattleAs(kind: 'battle' | 'replay'): Promise<void> {
  const simulation = pausedSimulation();
  const path = await chooseFileToSave(kind, `${slug(useBattle.getState().title) || 'battle'}.${kind}`);
  if (!path) return;
  await busyWith('Saving', async () =>
    write(path, await (kind === 'battle' ? simulation.save() : simulation.replay())),
  );
}

export function saveRunningBattle(): Promise<void> {
  return saveBattleAs('battle');
}

export function saveReplayAs(): Promise<void> {
  return saveBattleAs('replay');
}
