import { isUtf8 } from 'node:buffer';
import { dirname, join } from 'node:path';
import { crc32, inflateRawSync } from 'node:zlib';
import { fromBufferPromise, getFileNameLowLevel, validateFileName, type Entry } from 'yauzl';
import { LIMITS, MEGABYTE } from '../../core/limits';
import { isLitter, isSetAside, isWithin } from '../folders';
import { Refusal } from '../refusal';
import { assertWithinLimit } from '../text-files';
import { leftOut } from './left-out';
import type { ModSource } from './mod-source';

interface Packed {
  entry: Entry;
  data: Buffer;
  /** Of the data as it is, so that a damaged entry and a sound one differ. */
  checksum?: number;
}

const STORED = 0;
const DEFLATED = 8;
const UTF8_FLAG = 0x800;
const FILE_TYPE = 0o170000;
const ENTRY_SIGNATURE = 0x02014b50;
const LINK = 0o120000;

/** macOS writes names in UTF-8 without saying so. */
function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  return getFileNameLowLevel(
    generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_FLAG : 0),
    fileNameRaw,
    extraFields,
    false,
  );
}

/** The zip's files without litter, by their paths below `location`. Nothing is unpacked yet. */
async function readDirectory(
  location: string,
  bytes: Buffer,
): Promise<{ packed: Map<string, Packed>; setAside: Set<string> }> {
  const zip = await fromBufferPromise(bytes, { decodeStrings: false });
  if (zip.entryCount > LIMITS.zipEntries)
    throw new Refusal(`the zip has more than the limit of ${LIMITS.zipEntries} entries`, 'over-limit');
  const files = new Map<string, Packed>();
  const setAside = new Set<string>();
  let unpacked = 0;
  for await (const entry of zip.eachEntry()) {
    const name = nameOf(entry);
    unpacked += entry.uncompressedSize;
    if (unpacked > LIMITS.zipMegabytes * MEGABYTE)
      throw new Refusal(`the zip unpacks to more than the limit of ${LIMITS.zipMegabytes} MB`, 'over-limit');
    if (validateFileName(name) !== null)
      throw new Refusal(`the zip's entry "${name}" lies outside the mod`, 'forbidden');
    const parts = name.split('/');
    if (name.endsWith('/') || parts.some((part) => part !== '.' && isLitter(part))) continue;
    if (parts.some(isSetAside)) {
      setAside.add(join(location, ...parts.slice(0, parts.findIndex(isSetAside) + 1)));
      continue;
    }
    if (((entry.externalFileAttributes >>> 16) & FILE_TYPE) === LINK)
      throw new Refusal(`the zip's entry "${name}" is a link; pack a copy of the file instead`, 'forbidden');
    if (files.has(join(location, name))) throw new Refusal(`the zip holds "${name}" twice`);
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
    files.set(join(location, name), {
      entry,
      data: bytes.subarray(fileDataStart, fileDataStart + entry.compressedSize),
    });
  }
  return { packed: files, setAside };
}

function unpack(file: string, { entry, data }: Packed): Buffer {
  if (entry.isEncrypted() || ![STORED, DEFLATED].includes(entry.compressionMethod))
    throw new Refusal(`cannot read ${file}: pack it again as a plain zip, with no password`);
  try {
    // An entry that lies about its size is stopped there.
    const maxOutputLength = Math.max(1, entry.uncompressedSize);
    const bytes = entry.compressionMethod === STORED ? data : inflateRawSync(data, { maxOutputLength });
    if (crc32(bytes) === entry.crc32 && bytes.length === entry.uncompressedSize) return bytes;
  } catch {
    // Data that does not inflate is as damaged as data with the wrong checksum.
  }
  throw damaged(file);
}

function damaged(file: string): Refusal {
  return new Refusal(`cannot read ${file}: the zip is damaged`);
}

function refuseZip(cause: unknown): never {
  throw cause instanceof Refusal
    ? cause
    : new Refusal(`the file is not a zip, or is damaged: ${(cause as Error).message}`);
}

async function checkEntries(bytes: Buffer): Promise<void> {
  const zip = await fromBufferPromise(bytes, { decodeStrings: false });
  for await (const entry of zip.eachEntry()) {
    const { fileName, fileDataStart } = await zip.readLocalFileHeaderPromise(entry);
    // No checksum covers a name, but each is stored twice.
    if (!fileName.equals(entry.fileNameRaw)) throw damaged(nameOf(entry));
    unpack(nameOf(entry), {
      entry,
      data: bytes.subarray(fileDataStart, fileDataStart + entry.compressedSize),
    });
  }
  // Nor does one cover the count of entries.
  if (bytes.readUInt32LE(Number(zip.readEntryCursor)) === ENTRY_SIGNATURE) throw damaged('its list of files');
}

/** Unpacks every entry of a zip that `zipShelf` has found to be within the limits, and throws if one is damaged. */
export function assertWhole(bytes: Buffer): Promise<void> {
  return checkEntries(bytes).catch(refuseZip);
}

/** The mod may lie in a folder inside the zip. Its `mod.xml` is the one nearest the top. */
function findManifest(files: string[]): string {
  const depthOf = (file: string): number => file.split(/[\\/]/).length;
  const found = files.filter((file) => /[\\/]mod\.xml$/i.test(file)).sort((a, b) => depthOf(a) - depthOf(b));
  if (found.length === 0) throw new Refusal('the zip is not a mod: it holds no mod.xml');
  if (found.length > 1 && depthOf(found[0]) === depthOf(found[1]))
    throw new Refusal('the zip holds several mods; unpack it, or zip each alone');
  return found[0];
}

/** Opens a mod that is packed in a zip. It is read in memory, and nothing of it is written to disk. */
export async function zipSource(location: string, bytes: Buffer): Promise<ModSource> {
  const { packed, setAside } = await readDirectory(location, bytes).catch(refuseZip);
  const manifest = findManifest([...packed.keys()]);
  const folder = dirname(manifest);
  // As in a folder, a folder's files come before those of one whose name starts with its name.
  const order = (file: string): string => file.replace(/[\\/]/g, '\0');
  const files = [...packed.keys()]
    .filter((file) => isWithin(folder, file))
    .sort((a, b) => (order(a) < order(b) ? -1 : 1));
  return {
    isPacked: true,
    folder,
    manifest,
    list: (wanted) => ({
      files: files.filter((file) => wanted.test(file)),
      faults: [...setAside].filter((path) => isWithin(folder, path)).map(leftOut),
    }),
    stampOf(file) {
      const found = packed.get(file);
      if (!found) return '';
      found.checksum ??= crc32(found.data, found.entry.crc32);
      return `${found.checksum}:${found.entry.uncompressedSize}`;
    },
    read(file) {
      const found = packed.get(file);
      if (!found) throw new Refusal(`cannot read ${file}: the zip has no such file`, 'not-found');
      assertWithinLimit(file, found.entry.uncompressedSize);
      return unpack(file, found);
    },
  };
}
