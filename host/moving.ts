import { mkdir, rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { isFolder } from './folders';
import { fileRefusal } from './refusal';

/**
 * Makes a folder and those above it. Node's recursive `mkdir` would fail for the root of a drive on Windows, and
 * reports a read-only disk as a missing folder.
 */
export async function makeFolder(folder: string): Promise<void> {
  if (isFolder(folder)) return;
  if (dirname(folder) !== folder) await makeFolder(dirname(folder));
  await mkdir(folder).catch((cause: unknown) => {
    // Another writer may have made it meanwhile.
    if (!isFolder(folder)) throw cause;
  });
}

/** What a rename fails with while a virus scanner, an indexer or a sync tool has the file open. */
const IN_USE = ['EPERM', 'EACCES', 'EBUSY'];
const PAUSE_MILLISECONDS = [10, 20, 40, 80, 150, 300, 600, 900, 900];

/** Does some work that ends in a rename, and does it again for a few seconds while the file is in use. */
export async function retryingRename<Result>(work: () => Promise<Result>): Promise<Result> {
  for (const pause of PAUSE_MILLISECONDS) {
    try {
      return await work();
    } catch (cause) {
      const { code = '', syscall } = cause as NodeJS.ErrnoException;
      if (syscall !== 'rename' || !IN_USE.includes(code)) throw cause;
      await setTimeout(pause);
    }
  }
  return work();
}

/** Moves a file or a folder, and makes the folder that it goes into. */
export async function moveFile(from: string, to: string): Promise<void> {
  try {
    await makeFolder(dirname(to));
    await retryingRename(() => rename(from, to));
  } catch (cause) {
    throw fileRefusal('move', from, cause);
  }
}
