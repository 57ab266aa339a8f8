import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isFolder, realPath } from './folders';
import { makeFolder, moveFile } from './moving';
import { fileRefusal, Refusal } from './refusal';
import { clearTemporaries, isTemporary, removeTemporary, temporaryIn } from './temporary-files';

/** Texts by their paths in a folder, with forward slashes. */
type Files = ReadonlyMap<string, string>;

/** Whether a folder is empty, or is what an earlier writing of the same files has left, whole or in part. */
function isFreeFor(folder: string, files: Files): boolean {
  const names = new Set([...files.keys()].map((file) => file.split('/')[0]));
  const differs = (file: string, text: string): boolean =>
    existsSync(file) && readFileSync(file, 'utf8') !== text;
  return (
    isFolder(folder) &&
    readdirSync(folder).every((name) => isTemporary(name) || names.has(name)) &&
    ![...files].some(([file, text]) => differs(join(folder, file), text))
  );
}

/** Makes a folder of files, which appear only once all are written. Only with `force` is anything replaced. */
export async function writeFolder(target: string, files: Files, force = false): Promise<void> {
  const folder = realPath(target);
  const isThere = existsSync(folder);
  const temporary = temporaryIn(isThere ? folder : dirname(folder));
  try {
    if (isThere && !force && !isFreeFor(folder, files))
      throw new Refusal(
        `${target} already exists and is not empty; remove it first, or choose another place`,
        'conflict',
      );
    await clearTemporaries(dirname(temporary));
    for (const [file, text] of files) {
      await makeFolder(dirname(join(temporary, file)));
      await writeFile(join(temporary, file), text);
    }
    // A folder that is there may be a shell's working folder, so it is filled and not replaced.
    if (isThere) for (const file of files.keys()) await moveFile(join(temporary, file), join(folder, file));
    else await moveFile(temporary, folder);
  } catch (cause) {
    throw fileRefusal('write', target, cause);
  } finally {
    await removeTemporary(temporary);
  }
}
