import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { slug } from '../core/content/fields/values';
import { parseModFile, readHeader, type Mod, type ModFile, type ModHeader } from '../core/content/mod';
import { fileError } from '../core/xml/diagnostic';
import { entriesOf, isFolder, realPath, xmlFilesBelow } from './folders';
import { Refusal } from './refusal';
import { readText, stampOf } from './text-files';

/** The folder's `mod.xml`, however it is spelt. A folder that cannot be listed has none. */
export function manifestIn(folder: string): string | undefined {
  try {
    const name = readdirSync(folder).find((each) => each.toLowerCase() === 'mod.xml');
    return name && join(folder, name);
  } catch {
    return undefined;
  }
}

/** The folder of the mod that a path lies in. */
export function modAround(path: string): string | undefined {
  for (let folder = dirname(path); folder !== dirname(folder); folder = dirname(folder)) {
    if (manifestIn(folder)) return folder;
  }
  return undefined;
}

/** The mods at a path: the path itself, or else the folders in it. */
export function modFoldersAt(path: string): string[] {
  if (!isFolder(path)) return [];
  if (manifestIn(path)) return [path];
  return entriesOf(path)
    .map(({ name }) => realPath(join(path, name)))
    .filter(manifestIn);
}

export function readModFile(file: string): ModFile {
  try {
    return parseModFile(file, readText(file));
  } catch (cause) {
    if (!(cause instanceof Refusal)) throw cause;
    return {
      fault: fileError(cause.kind === 'over-limit' ? 'over-limit' : 'unreadable', file, cause.message),
    };
  }
}

/** Reads mods from disk, and keeps each parsed file until it changes. */
export class ModReader {
  private readonly known = new Map<string, { stamp: string; parsed: ModFile }>();

  file(file: string): ModFile {
    const stamp = stampOf(file);
    let entry = this.known.get(file);
    if (entry?.stamp !== stamp) this.known.set(file, (entry = { stamp, parsed: readModFile(file) }));
    return entry.parsed;
  }

  /** The mods that can be found. One in a later root hides one with the same id in an earlier root. */
  headers(roots: readonly string[]): ModHeader[] {
    const byId = new Map<string, ModHeader>();
    for (const root of roots) {
      const inRoot = new Map<string, ModHeader>();
      for (const folder of new Set(modFoldersAt(root))) {
        const file = manifestIn(folder) ?? folder;
        const header = readHeader(folder, this.file(file), slug(basename(folder)) || 'mod');
        const { id } = header.manifest;
        const twin = inRoot.get(id);
        if (twin) {
          const message = `the mod in ${twin.folder} has the id "${id}" too, so this one is not loaded`;
          twin.diagnostics.push(fileError('duplicate-id', file, message, 'remove one, or change its id'));
        } else inRoot.set(id, header);
      }
      for (const [id, header] of inRoot) byId.set(id, header);
    }
    return [...byId.values()];
  }

  load(header: ModHeader): Mod {
    const diagnostics = [...header.diagnostics];
    try {
      const manifest = manifestIn(header.folder);
      const { files, escapes } = xmlFilesBelow(header.folder);
      for (const link of escapes) {
        diagnostics.push(
          fileError('outside-mod', link, 'this link leads out of the mod', 'put a copy here instead'),
        );
      }
      return {
        ...header,
        diagnostics,
        files: files.filter((file) => file !== manifest).map((file) => this.file(file)),
      };
    } catch (cause) {
      if (!(cause instanceof Refusal)) throw cause;
      return {
        ...header,
        diagnostics: [...diagnostics, fileError('unreadable', header.folder, cause.message)],
        files: [],
      };
    }
  }
}
