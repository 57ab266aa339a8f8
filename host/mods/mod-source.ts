import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileError, type Diagnostic } from '../../core/xml/diagnostic';
import { entriesIfAny, filesBelow, isFolder, isSetAside, isWithin, realPath } from '../folders';
import { Refusal } from '../refusal';
import { readBytes, stampOf } from '../text-files';
import { leftOut } from './left-out';

/** Where a mod's files are kept: a folder or a zip. A file in a zip has a path below the zip's own. */
export interface ModSource {
  isPacked: boolean;
  /** The folder of `mod.xml`. */
  folder: string;
  manifest: string;
  list(wanted: RegExp): { files: string[]; faults: Diagnostic[] };
  /** Changes whenever the file does. It ends in a colon and the file's size. */
  stampOf(file: string): string;
  read: (file: string) => Buffer;
}

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path) && !isFolder(path) && stampOf(path) !== '';
}

export function isManifest(file: string): boolean {
  return basename(file).toLowerCase() === 'mod.xml';
}

/** Such as `mod.xml.txt`. */
export const MISNAMED_MANIFEST = /^mod\.xml\.\w+$/i;

/** The folder's `mod.xml`, however it is spelt. A folder that cannot be listed has none. */
export function manifestIn(folder: string): string | undefined {
  try {
    const name = readdirSync(folder).find(isManifest);
    return name && join(folder, name);
  } catch {
    return undefined;
  }
}

export function isMod(path: string): boolean {
  return isZip(path) || manifestIn(path) !== undefined;
}

/** The folder or the zip of the mod that a path lies in. */
export function modAround(path: string): string | undefined {
  for (let folder = dirname(path); folder !== dirname(folder); folder = dirname(folder)) {
    if (isMod(folder)) return folder;
  }
  return undefined;
}

/** The zipped mod that a file lies in. */
export function zipAround(file: string): string | undefined {
  const location = stampOf(file) ? undefined : modAround(file);
  return location && isZip(location) ? location : undefined;
}

/** The stamp of a file that may lie in a zip, and then changes when the zip does. */
export function stampOfShelved(file: string): string {
  return stampOf(zipAround(file) ?? file);
}

/** The folders and zips in a folder that are mods. */
export function modsIn(folder: string): string[] {
  return entriesIfAny(folder)
    .filter(({ name }) => !isSetAside(name))
    .map(({ name }) => realPath(join(folder, name)))
    .filter(isMod);
}

/** The mods at a path: the path itself, or else those in it. */
export function modsAt(path: string): string[] {
  return isMod(path) ? [path] : modsIn(path);
}

/** A refusal to read a file, as a problem of the mod. Anything else is a bug, and is thrown on. */
export function faultOf(file: string, cause: unknown): Diagnostic {
  if (!(cause instanceof Refusal)) throw cause;
  const code =
    cause.kind === 'over-limit' ? 'over-limit' : cause.kind === 'forbidden' ? 'outside-mod' : 'unreadable';
  return fileError(code, file, cause.message);
}

/** Reads a file that must still lie in the folder, though it may have become a link since it was listed. */
function readWithin(folder: string, file: string): Buffer {
  if (!isWithin(folder, realPath(file))) throw new Refusal(`${file} leads out of the mod`, 'forbidden');
  return readBytes(file);
}

export function folderSource(folder: string): ModSource {
  return {
    isPacked: false,
    folder,
    manifest: manifestIn(folder) ?? join(folder, 'mod.xml'),
    list(wanted) {
      const listing = filesBelow(folder, wanted);
      const mend = 'put a copy here instead';
      return {
        files: listing.files,
        faults: [
          ...listing.escapes.map((link) =>
            fileError('outside-mod', link, 'this link leads out of the mod', mend),
          ),
          ...listing.leftOut.map(leftOut),
        ],
      };
    },
    stampOf,
    read: (file) => readWithin(folder, file),
  };
}
