import { readFileSync, statSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { decodeBuffer } from 'encoding-sniffer';
import writeFileAtomic from 'write-file-atomic';
import { LIMITS, MEGABYTE } from '../core/limits';
import { fileRefusal, Refusal } from './refusal';

/** Changes whenever the file does. Empty when no file can be found there, whatever the cause. */
export function stampOf(file: string): string {
  try {
    const { mtimeMs, size } = statSync(file);
    return `${mtimeMs}:${size}`;
  } catch {
    return '';
  }
}

export function assertWithinLimit(file: string, bytes: number): void {
  const megabytes = /\.(battle|replay|json)$/i.test(file)
    ? LIMITS.battleMegabytes
    : /\.zip$/i.test(file)
      ? LIMITS.zipMegabytes
      : LIMITS.fileMegabytes;
  if (bytes > megabytes * MEGABYTE)
    throw new Refusal(`${file} is larger than the limit of ${megabytes} MB`, 'over-limit');
}

export function readBytes(file: string): Buffer {
  try {
    assertWithinLimit(file, statSync(file).size);
    return readFileSync(file);
  } catch (cause) {
    throw fileRefusal('read', file, cause);
  }
}

/** Enough for an XML declaration. The library would otherwise search a whole kilobyte for HTML's <meta>. */
export const SNIFFING = { defaultEncoding: 'utf-8', maxBytes: 128 };

export function decode(bytes: Buffer): string {
  return decodeBuffer(bytes, SNIFFING);
}

export function readText(file: string): string {
  return decode(readBytes(file));
}

/** Writes UTF-8 beside the file and renames it into place, so that the old or the new file is always whole. */
export async function writeText(file: string, text: string | Uint8Array): Promise<void> {
  try {
    // What could not be opened again is not written.
    assertWithinLimit(file, Buffer.byteLength(text));
    await mkdir(dirname(file), { recursive: true });
    // The library takes a short write, as on a disk that fills up, for a whole one. writeFile does not.
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- it awaits the hook, though its types omit that
    await writeFileAtomic(file, '', { tmpfileCreated: (draft) => writeFile(draft, text) });
  } catch (cause) {
    throw fileRefusal('write', file, cause);
  }
}

export async function deleteFile(file: string): Promise<void> {
  await rm(file).catch((cause: unknown) => {
    throw fileRefusal('delete', file, cause);
  });
}
