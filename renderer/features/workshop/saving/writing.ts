import { takingTurns } from '../../../../core/turns';
import { api, bodyOf, CONFLICT, HostError } from '../../../services/api';
import { messageOf } from '../../../ui/notices';
import { fileNameOf } from '../../../services/files/paths';
import { refreshLibrary } from '../../../services/catalog/library';
import { commitTyping } from '../../../ui/typing';
import { pendingEditsMade } from './pending';
import { lastReloadIn, reloading } from './reloads';
import {
  changeSheet,
  hasUnsavedEdits,
  modFolder,
  fetchSource,
  update,
  useWorkshop,
  type Sheet,
} from '../store';

const NOT_FOUND = 404;

/** Reads and writes take turns, so that the workshop never takes its own write for another program's. */
export const inFileTurn = takingTurns();

function sheetNow(file: string): Sheet | undefined {
  return useWorkshop.getState().sheets.get(file);
}

export function filesWithEdits(): string[] {
  return [...useWorkshop.getState().sheets].flatMap(([file, sheet]) => (hasUnsavedEdits(sheet) ? file : []));
}

/** Whether Undo has taken back what another program wrote, which is still on disk. */
export function undoesReload({ state, savedReload }: Sheet): boolean {
  return lastReloadIn(state) < savedReload;
}

async function write(file: string, overOthers = false): Promise<void> {
  const sheet = sheetNow(file);
  if (!sheet) return;
  if (undoesReload(sheet)) {
    const text = `You have undone another program's change to ${fileNameOf(file)}`;
    return changeSheet(file, { trouble: { text, isConflict: true } });
  }
  const text = sheet.state.doc.toString();
  try {
    const json = { mod: modFolder(), file, text, stamp: overOthers ? undefined : sheet.saved.stamp };
    const { stamp } = await bodyOf(api.workshop.file.$put({ json }));
    const saved = { ...sheet.saved, text, stamp };
    changeSheet(file, { saved, savedReload: lastReloadIn(sheet.state), trouble: undefined });
  } catch (cause) {
    const isConflict = cause instanceof HostError && cause.status === CONFLICT;
    changeSheet(file, { trouble: { text: messageOf(cause), isConflict } });
  }
}

/** Writes every edit that can be written. What cannot be is noted in its sheet. */
export function writeEdits(): Promise<void> {
  return inFileTurn(async () => {
    for (const file of useWorkshop.getState().sheets.keys()) {
      const sheet = sheetNow(file);
      if (sheet && hasUnsavedEdits(sheet)) await write(file);
      // The edits that could not be written have been undone.
      else if (sheet?.trouble) await reread(file, false);
    }
  });
}

/** Writes every edit, also one that is still in a field. Returns the files that stay unsaved, and the first one's reason. */
export async function troubleAfterWriting(): Promise<{ files: string[]; text: string } | undefined> {
  commitTyping();
  await pendingEditsMade();
  await writeEdits();
  const files = filesWithEdits().filter((file) => sheetNow(file)?.trouble);
  const text = sheetNow(files[0])?.trouble?.text;
  return text === undefined ? undefined : { files, text };
}

/** How a refusal to go on starts. */
export const NOT_SAVED = 'The workshop has edits that are not saved.';

/** Writes every edit, or throws. Afterwards the host, the editor and the lab all see what the workshop shows. */
export async function saveAll(): Promise<void> {
  const trouble = await troubleAfterWriting();
  if (trouble) throw new Error(`${NOT_SAVED} ${trouble.text}.`);
  await refreshLibrary();
}

/** Answers a conflict. Giving up a change that was undone does not give up a later one that is only on disk. */
export function keepMine(file: string): Promise<void> {
  return inFileTurn(async () => {
    const sheet = sheetNow(file);
    if (!sheet?.trouble?.isConflict) return;
    changeSheet(file, { savedReload: lastReloadIn(sheet.state) });
    await write(file, !undoesReload(sheet));
  });
}

export function forgetSheet(file: string): void {
  const { sheets, file: open } = useWorkshop.getState();
  update({
    sheets: new Map([...sheets].filter(([each]) => each !== file)),
    file: open === file ? undefined : open,
  });
}

/** Takes in the file as it is on disk, as a step that can be undone. */
async function reread(file: string, overEdits: boolean): Promise<void> {
  const saved = await fetchSource(file).catch((cause: unknown) => {
    if (cause instanceof HostError && cause.status === NOT_FOUND) return undefined;
    throw cause;
  });
  const sheet = sheetNow(file);
  if (!sheet || (hasUnsavedEdits(sheet) && !overEdits)) return;
  if (!saved) return forgetSheet(file);
  const step =
    sheet.state.doc.toString() === saved.text
      ? undefined
      : sheet.state.update(reloading(sheet.state, saved.text));
  const { state } = step ?? sheet;
  changeSheet(file, { state, saved, savedReload: lastReloadIn(state), trouble: undefined }, step);
}

export function takeTheirs(file: string): Promise<void> {
  return inFileTurn(() => reread(file, true));
}

/** Brings the files without edits in line with the disk, and finds the conflicts of the others. */
export function followFiles(): Promise<void> {
  return inFileTurn(async () => {
    const { sheets } = useWorkshop.getState();
    const stamps = Object.fromEntries([...sheets].map(([file, { saved }]) => [file, saved.stamp]));
    const changed = await bodyOf(api.workshop.changed.$post({ json: { stamps } }));
    for (const file of changed) {
      await reread(file, false);
      if (filesWithEdits().includes(file)) await write(file);
    }
  });
}
