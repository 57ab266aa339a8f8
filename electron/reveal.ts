import { shell } from 'electron';
import { Refusal } from '../host/refusal';

/** Shows a folder in the system's file manager. */
export async function revealFolder(folder: string): Promise<void> {
  // On macOS, to open a mod whose folder is named like an application would run it.
  if (process.platform === 'darwin') return shell.showItemInFolder(folder);
  const failure = await shell.openPath(folder);
  if (failure) throw new Refusal(`cannot open ${folder}: ${failure}`);
}
