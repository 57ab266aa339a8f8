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

/** Makes a folder of files, given by their paths in it. It appears whole or not at all. */
export async function writeFolder(target: string, files: ReadonlyMap<string, string>): Promise<void> {
  assertFree(target);
  const folder = realPath(target);
  const draft = join(dirname(folder), `.${basename(folder)}.${randomUUID()}`);
  try {
    for (const [file, text] of files) {
      await mkdir(dirname(join(draft, file)), { recursive: true });
      await writeFile(join(draft, file), text);
    }
    if (existsSync(folder)) await rmdir(folder);
    await rename(draft, folder);
  } catch (cause) {
    await rm(draft, { recursive: true, force: true }).catch(() => undefined);
    throw fileRefusal('write', target, cause);
  }
}
