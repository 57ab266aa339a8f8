import { attempt, useApp } from '../app-store';
import { fileNameOf, modHolding } from '../files/paths';
import { checkNow } from './checking';
import { keepBlockedEdits } from './drafts';
import { openFound } from './editing';
import { useUnsavedInWorkshop, workshop } from './presence';
import { followFiles, saveAll, unsavedFiles, writeEdits } from './saving';
import { modFolder, redo, undo, update, useWorkshop } from './store';

/** Edits are written after so long a pause, and no later than the longest wait while they keep coming. */
const PAUSE_MILLISECONDS = 600;
const LONGEST_WAIT_MILLISECONDS = 5000;
const LULL_MILLISECONDS = 1500;

let editedAt = -Infinity;
let pause: ReturnType<typeof setTimeout> | undefined;
let longestWait: ReturnType<typeof setTimeout> | undefined;

function writeNow(): void {
  clearTimeout(pause);
  clearTimeout(longestWait);
  longestWait = undefined;
  attempt(writeEdits);
}

useWorkshop.subscribe(({ sheets, file }, before) => {
  if (file && file !== before.file) attempt(checkNow);
  if (sheets === before.sheets) return;
  const name = unsavedFiles().map(fileNameOf).at(0);
  if (name !== useUnsavedInWorkshop.getState().name) useUnsavedInWorkshop.setState({ name });
  if ([...before.sheets].some(([each, { trouble }]) => sheets.get(each)?.trouble !== trouble))
    attempt(keepBlockedEdits);
  const isEdited = [...sheets].some(
    ([each, { state }]) => (before.sheets.get(each)?.state.doc ?? state.doc) !== state.doc,
  );
  if (!isEdited) return;
  editedAt = performance.now();
  attempt(checkNow);
  clearTimeout(pause);
  pause = setTimeout(writeNow, PAUSE_MILLISECONDS);
  longestWait ??= setTimeout(writeNow, LONGEST_WAIT_MILLISECONDS);
});

useApp.subscribe(({ screen }, before) => {
  if (before.screen === 'workshop' && screen !== 'workshop') attempt(saveAll);
  if (before.screen !== 'workshop' && screen === 'workshop') attempt(workshop.follow);
});

// The next program that the user turns to sees the edits.
window.addEventListener('blur', writeNow);
window.addEventListener('beforeunload', writeNow);

Object.assign(workshop, { save: saveAll, undo, redo });
workshop.release = async (folder) => {
  if (modFolder() === folder) await putModAway();
};
workshop.lull = async () => {
  const left = (): number => editedAt + LULL_MILLISECONDS - performance.now();
  while (left() > 0) await new Promise((resolve) => setTimeout(resolve, left()));
};
workshop.follow = async () => {
  if (!useWorkshop.getState().mod || useApp.getState().screen !== 'workshop') return;
  await followFiles();
  await checkNow();
};

/** Goes back to the choice of mods, once every edit is written. */
export async function putModAway(): Promise<void> {
  await saveAll();
  update({ mod: undefined, file: undefined, sheets: new Map(), view: 'file' });
}

/** Makes the mod in a folder the one that is worked on, and opens its first definition's file. */
export async function workOn(folder: string): Promise<void> {
  if (useWorkshop.getState().mod?.folder === folder) return;
  await putModAway();
  const mod = useApp.getState().library.catalog.mods.find((each) => each.folder === folder);
  if (!mod) throw new Error(`${folder} is no longer a mod.`);
  update({ mod });
  await checkNow().catch((cause: unknown) => {
    update({ mod: undefined });
    throw cause;
  });
  const { catalog, files } = useWorkshop.getState();
  const file =
    catalog.entries.find((entry) => entry.mod === mod.manifest.id)?.file ??
    files.find((each) => modHolding([mod], each));
  if (file) await openFound(file);
}
