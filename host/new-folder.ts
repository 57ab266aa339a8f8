import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { mkdir, rm, rmdir, rename, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { isFolder, realPath } from './folders';
import { fileRefusal, Refusal } from './refusal';

/** Throws unless a new folder can go here without overwriting anything. */
export function assertFree(folder: string): void {
  if (!existsSync(folder) || (isFolder(folder) && readdirSync(folder).length === 0)) return;
  throw new Refusal(
    `${folder} already exists and is not empty; remove it first, or choose another place`,
    'conflict',
  );
}

/** Makes a folder of files, given by their paths in it. They appear only once all are written. */
export async function writeFolder(target: string, files: ReadonlyMap<string, string>): Promise<void> {
  assertFree(target);
  const folder = realPath(target);
  const draft = join(existsSync(folder) ? folder : dirname(folder), `.${basename(folder)}.${randomUUID()}`);
  try {
    for (const [file, text] of files) {
      await mkdir(dirname(join(draft, file)), { recursive: true });
      await writeFile(join(draft, file), text);
    }
    // A folder that is there may be a shell's working folder, so it is filled and not replaced.
    if (!existsSync(folder)) await rename(draft, folder);
    else {
      for (const name of readdirSync(draft)) await rename(join(draft, name), join(folder, name));
      await rmdir(draft);
    }
  } catch (cause) {
    await rm(draft, { recursive: true, force: true }).catch(() => undefined);
    throw fileRefusal('write', target, cause);
  }
}
