/** What is written lies under a hidden name until it is whole, so no mod loads or packs it. */
import { randomBytes } from 'node:crypto';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';

const TEMPORARY = /^\.sandtable-(\d+)-[\da-f]+\.tmp$/;

/** A new name in a folder, for a file or a folder. It tells which process writes there. */
export function temporaryIn(folder: string): string {
  return join(folder, `.sandtable-${process.pid}-${randomBytes(6).toString('hex')}.tmp`);
}

/** The lock on a folder, which is held while a file is put in place. */
export const LOCK_NAME = '.sandtable-lock.tmp';

export function isTemporary(name: string): boolean {
  return name === LOCK_NAME || TEMPORARY.test(name);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (cause) {
    return (cause as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** One that cannot be removed does no harm, and is tried again by the next write. */
export async function removeTemporary(path: string): Promise<void> {
  await rm(path, { recursive: true, force: true }).catch(() => undefined);
}

/** Removes what killed processes have left in a folder. */
export async function clearTemporaries(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const pid = TEMPORARY.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) await removeTemporary(join(folder, name));
  }
}
