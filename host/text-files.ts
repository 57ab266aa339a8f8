import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { decodeBuffer } from 'encoding-sniffer';
import { LIMITS, MEGABYTE } from '../core/limits';
import { fileRefusal, Refusal } from './refusal';
import { replaceFile } from './replacing';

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

const OPENING_BYTES = 65_536;

/** As much of a file as tells what kind it is, however large the rest. */
export function readOpening(file: string): string {
  try {
    const descriptor = openSync(file, 'r');
    const bytes = Buffer.alloc(OPENING_BYTES);
    try {
      return decode(bytes.subarray(0, readSync(descriptor, bytes)));
    } finally {
      closeSync(descriptor);
    }
  } catch (cause) {
    throw fileRefusal('read', file, cause);
  }
}

/**
 * Writes a file whole or not at all, with text as UTF-8, and returns its new stamp. `check` is called at the last
 * moment, when no other Sandtable can write there, and may throw a Refusal to leave the file as it is.
 */
export async function writeChecked(
  file: string,
  text: string | Uint8Array,
  check?: () => void,
): Promise<string> {
  try {
    // What could not be opened again is not written.
    assertWithinLimit(file, Buffer.byteLength(text));
    return await replaceFile(file, text, async (putInPlace) => {
      check?.();
      await putInPlace();
      return stampOf(file);
    });
  } catch (cause) {
    throw fileRefusal('write', file, cause);
  }
}

export async function writeText(file: string, text: string | Uint8Array): Promise<void> {
  await writeChecked(file, text);
}

/**
 * Refuses to replace a file that has another stamp than the one it was read with, and returns the new stamp.
 * An empty stamp stands for a new file. Without a stamp, any file is replaced.
 */
export function writeUnlessChanged(
  file: string,
  text: string | Uint8Array,
  stamp?: string,
  conflict = `${file} has changed on disk since it was opened`,
): Promise<string> {
  return writeChecked(file, text, () => {
    if (stamp !== undefined && ![stamp, ''].includes(stampOf(file))) throw new Refusal(conflict, 'conflict');
  });
}

export async function deleteFile(file: string): Promise<void> {
  await rm(file).catch((cause: unknown) => {
    throw fileRefusal('delete', file, cause);
  });
}
