import type { WriteFileOptions } from 'node:fs';
import * as fs from 'node:fs/promises';

/** A folder on a disk that is full or read-only. Permissions would not do, since they do not bind root. */
export interface BadDisk {
  folder: string;
  code: 'ENOSPC' | 'EROFS';
}

/** `node:fs/promises`, except that a write to the bad disk fails. A full one takes the first byte. */
export function fsWith({ folder, code }: BadDisk) {
  const writeFile = async (path: string, data: Buffer | string, options?: WriteFileOptions) => {
    if (!path.startsWith(folder)) return fs.writeFile(path, data, options);
    if (code === 'ENOSPC') await fs.writeFile(path, data.slice(0, 1));
    throw Object.assign(new Error(code), { code });
  };
  return { ...fs, writeFile };
}
