/** Replacing a file so that the old or the new one is always whole, and two writers never cross. */
import { constants, statSync } from 'node:fs';
import { access, chmod, chown, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { lock } from 'proper-lockfile';
import { takingTurns } from '../core/turns';
import { realPath } from './folders';
import { makeFolder, retryingRename } from './moving';
import { clearTemporaries, LOCK_NAME, removeTemporary, temporaryIn } from './temporary-files';

/** A lock is held for a comparison and a rename. One that is older than this was left by a killed process. */
const STALE_MILLISECONDS = 5000;
const LOCKING = {
  realpath: false,
  stale: STALE_MILLISECONDS,
  retries: { retries: 60, minTimeout: 2, maxTimeout: 250 },
  // The default throws from a timer, which would end the program and lose all that is unsaved.
  onCompromised: () => undefined,
};

const inTurn = takingTurns();

/** Does some work while no other Sandtable puts a file into this folder. */
function whileLocked<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  return inTurn(async () => {
    const release = await lock(folder, { ...LOCKING, lockfilePath: join(folder, LOCK_NAME) });
    return work().finally(() => release().catch(() => undefined));
  });
}

/**
 * Writes beside the file, or beside what it links to, and renames that into place. `around` is called under
 * the lock with the step that does so. It can look at the file first, and throw to leave it as it is.
 */
export async function replaceFile<Result>(
  path: string,
  content: string | Uint8Array,
  around: (putInPlace: () => Promise<void>) => Promise<Result>,
): Promise<Result> {
  const old = statSync(path, { throwIfNoEntry: false });
  // A rename would put a plain file in the place of a pipe or a device.
  if (old && !old.isFile()) return around(() => writeFile(path, content));
  const file = realPath(path);
  const folder = dirname(file);
  // Nor does a rename ask whether the old file is read-only.
  if (old) await access(file, constants.W_OK);
  await makeFolder(folder);
  await clearTemporaries(folder);
  const temporary = temporaryIn(folder);
  try {
    await writeFile(temporary, content, { flush: true, mode: old?.mode });
    // Some disks have no owners or modes, and only an administrator may give a file away.
    if (old) await Promise.allSettled([chown(temporary, old.uid, old.gid), chmod(temporary, old.mode)]);
    return await retryingRename(() => whileLocked(folder, () => around(() => rename(temporary, file))));
  } catch (cause) {
    await removeTemporary(temporary);
    throw cause;
  }
}
