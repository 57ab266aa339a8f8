import { isolateHistory } from '@codemirror/commands';
import { Transaction } from '@codemirror/state';
import { differingSpan } from '../../core/content/authoring/span';
import { takingTurns } from '../../core/turns';
import { api, bodyOf, CONFLICT, HostError } from '../api';
import { messageOf } from '../app-store';
import { refreshLibrary } from '../mods/library';
import {
  changeSheet,
  dispatch,
  isUnsaved,
  modFolder,
  readSource,
  update,
  useWorkshop,
  type Sheet,
} from './store';

const NOT_FOUND = 404;

/** Reads and writes take turns, so that the workshop never takes its own write for another program's. */
export const inTurn = takingTurns();

function sheetNow(file: string): Sheet | undefined {
  return useWorkshop.getState().sheets.get(file);
}

export function unsavedFiles(): string[] {
  return [...useWorkshop.getState().sheets].flatMap(([file, sheet]) => (isUnsaved(sheet) ? file : []));
}

async function write(file: string, overOthers = false): Promise<void> {
  const sheet = sheetNow(file);
  if (!sheet) return;
  const text = sheet.state.doc.toString();
  try {
    const json = { mod: modFolder(), file, text, stamp: overOthers ? undefined : sheet.saved.stamp };
    const { stamp } = await bodyOf(api.workshop.file.$put({ json }));
    changeSheet(file, { saved: { ...sheet.saved, text, stamp }, trouble: undefined });
  } catch (cause) {
    const isConflict = cause instanceof HostError && cause.status === CONFLICT;
    changeSheet(file, { trouble: { text: messageOf(cause), isConflict } });
  }
}

/** Writes every edit that can be written. What cannot be is noted in its sheet. */
export function writeEdits(): Promise<void> {
  return inTurn(async () => {
    for (const [file, sheet] of useWorkshop.getState().sheets) {
      if (isUnsaved(sheet)) await write(file);
      // The edits that could not be written have been undone.
      else if (sheet.trouble) await reread(file, false);
    }
  });
}

/** Writes every edit, or throws. Afterwards the host, the editor and the lab all see what the workshop shows. */
export async function saveAll(): Promise<void> {
  await writeEdits();
  const trouble = unsavedFiles()
    .map((file) => sheetNow(file)?.trouble)
    .find(Boolean);
  if (trouble) throw new Error(`The workshop has edits that are not saved. ${trouble.text}`);
  await refreshLibrary();
}

export function keepMine(file: string): Promise<void> {
  return inTurn(() => write(file, true));
}

export function forget(file: string): void {
  const { sheets, file: open } = useWorkshop.getState();
  update({
    sheets: new Map([...sheets].filter(([each]) => each !== file)),
    file: open === file ? undefined : open,
  });
}

/** Takes in the file as it is on disk, as a step that can be undone. */
async function reread(file: string, overEdits: boolean): Promise<void> {
  const saved = await readSource(file).catch((cause: unknown) => {
    if (cause instanceof HostError && cause.status === NOT_FOUND) return undefined;
    throw cause;
  });
  const sheet = sheetNow(file);
  if (!sheet || (isUnsaved(sheet) && !overEdits)) return;
  if (!saved) return forget(file);
  const old = sheet.state.doc.toString();
  changeSheet(file, { saved, trouble: undefined });
  const annotations = [isolateHistory.of('full'), Transaction.remote.of(true)];
  if (old !== saved.text) dispatch({ changes: differingSpan(old, saved.text), annotations }, file);
}

export function takeTheirs(file: string): Promise<void> {
  return inTurn(() => reread(file, true));
}

/** Brings the files without edits in line with the disk. */
export function followFiles(): Promise<void> {
  return inTurn(async () => {
    const { sheets } = useWorkshop.getState();
    const stamps = Object.fromEntries([...sheets].map(([file, { saved }]) => [file, saved.stamp]));
    const changed = await bodyOf(api.workshop.changed.$post({ json: { stamps } }));
    for (const file of changed) await reread(file, false);
  });
}
