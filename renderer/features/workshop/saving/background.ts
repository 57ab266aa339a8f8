/** The workshop has no Save button: this decides when edits are checked and written. */
import { HostError } from '../../../services/api';
import { useApp } from '../../../services/app-store';
import { fileNameOf } from '../../../services/files/paths';
import { registerWork } from '../../../services/unsaved';
import { attempt, dismiss, useNotices } from '../../../ui/notices';
import { checkNow } from '../checking';
import { modFolder, useWorkshop, type WorkshopState } from '../store';
import { keepBlockedEdits } from './autosaves';
import { mayLeaveMod, unsavedTexts } from './leaving';
import { usePending } from './pending';
import { filesWithEdits, followFiles, NOT_SAVED, saveAll, writeEdits } from './writing';

/** Edits are written after so long a pause, and no later than the longest wait while they keep coming. */
const PAUSE_MILLISECONDS = 600;
const LONGEST_WAIT_MILLISECONDS = 5000;
const LULL_MILLISECONDS = 1500;

let editedAt = -Infinity;
let pause: ReturnType<typeof setTimeout> | undefined;
let longestWait: ReturnType<typeof setTimeout> | undefined;

/** For work that the user did not ask for. That the host is gone is said once, by the app. */
function inBackground(work: () => Promise<void>): void {
  attempt(() =>
    work().catch((cause: unknown) => {
      if (!(cause instanceof HostError && cause.status === 0)) throw cause;
    }),
  );
}

function writeNow(): void {
  clearTimeout(pause);
  clearTimeout(longestWait);
  longestWait = undefined;
  inBackground(writeEdits);
}

function afterTrouble(): void {
  inBackground(keepBlockedEdits);
  if ([...useWorkshop.getState().sheets.values()].some(({ trouble }) => trouble)) return;
  for (const { id, text } of useNotices.getState().notices) if (text.startsWith(NOT_SAVED)) dismiss(id);
}

function afterChange({ sheets, file }: WorkshopState, before: WorkshopState): void {
  if (file && file !== before.file) inBackground(checkNow);
  if (sheets === before.sheets) return;
  if ([...before.sheets].some(([each, { trouble }]) => sheets.get(each)?.trouble !== trouble)) afterTrouble();
  const isEdited = [...sheets].some(
    ([each, { state }]) => (before.sheets.get(each)?.state.doc ?? state.doc) !== state.doc,
  );
  if (!isEdited) return;
  editedAt = performance.now();
  inBackground(checkNow);
  clearTimeout(pause);
  pause = setTimeout(writeNow, PAUSE_MILLISECONDS);
  longestWait ??= setTimeout(writeNow, LONGEST_WAIT_MILLISECONDS);
}

/** Checks and writes edits as they come, and registers them as work that can be lost. */
export function keepWriting(): void {
  useWorkshop.subscribe(afterChange);
  useApp.subscribe(({ screen, hostLost }, before) => {
    if (before.hostLost && !hostLost) writeNow();
    if (before.screen === 'workshop' && screen !== 'workshop') attempt(saveAll);
    if (before.screen !== 'workshop' && screen === 'workshop') attempt(followOutsideChanges);
  });

  // The next program that the user turns to sees the edits.
  window.addEventListener('blur', writeNow);
  window.addEventListener('beforeunload', writeNow);

  registerWork({
    screen: 'workshop',
    stores: [useWorkshop, usePending],
    isUnsaved: () => usePending.getState().edits.length > 0 || filesWithEdits().length > 0,
    name: () => fileNameOf(filesWithEdits().at(0) ?? useWorkshop.getState().file ?? modFolder()),
    save: () => saveAll().then(() => true),
    mayLeave: mayLeaveMod,
    files: unsavedTexts,
  });
}

export async function typingPaused(): Promise<void> {
  const left = (): number => editedAt + LULL_MILLISECONDS - performance.now();
  while (left() > 0) await new Promise((resolve) => setTimeout(resolve, left()));
}

/** Takes in what has changed on disk. */
export async function followOutsideChanges(): Promise<void> {
  if (!useWorkshop.getState().mod || useApp.getState().screen !== 'workshop') return;
  await followFiles();
  await checkNow();
}
