/** Opens a file with the feature that has registered its kind. */
import { busyWith } from '../../ui/busy';
import { api, bodyOf } from '../api';
import { useApp } from '../app-store';
import { closeDialog } from '../../ui/dialog';
import { chooseFileToOpen } from './dialogs';
import { readFile, type ReadFile } from './disk';
import { fileNameOf } from './paths';

export interface FileOpener {
  /** Without it, the opener takes every file that no other matches. */
  matches?(read: ReadFile): boolean;
  /** Returns whether it did. Throws, with the file's name and the cause, if the file cannot be opened. */
  open(read: ReadFile): Promise<boolean>;
}

const openers = new Set<FileOpener>();

export function registerFileKind(opener: FileOpener): void {
  openers.add(opener);
}

/** Asks the host again for the recent files and the folders. */
export async function refreshSession(): Promise<void> {
  useApp.setState({ session: await bodyOf(api.session.$get()) });
}

async function readAndOpen(wanted: string): Promise<boolean> {
  const read = await readFile(wanted);
  const all = [...openers];
  const opener = all.find((each) => each.matches?.(read)) ?? all.find((each) => !each.matches);
  if (!opener) throw new Error(`${fileNameOf(read.file)} is no kind of file that Sandtable opens.`);
  return opener.open(read);
}

/** Opens a scenario in the editor, resumes a saved battle or plays a replay. Returns whether it did. */
export function openFile(wanted: string): Promise<boolean> {
  // The system may hand over a file while a dialog is open on what it replaces.
  closeDialog();
  return busyWith(`Opening ${fileNameOf(wanted)}`, () => readAndOpen(wanted));
}

export async function chooseAndOpen(): Promise<void> {
  const path = await chooseFileToOpen();
  if (path) await openFile(path);
}
