import { readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { fileRefusal } from './refusal';

/** What archivers, editors and version control leave lying about. */
export function isLitter(name: string): boolean {
  return name.startsWith('.') || name.startsWith('~') || name === '__MACOSX' || name === 'node_modules';
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** A folder's entries without litter, in the same order on every system. */
export function entriesOf(folder: string): Dirent[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isLitter(name));
    return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch (cause) {
    throw fileRefusal('read', folder, cause);
  }
}

/** The path with every link followed. The end of it need not exist yet. */
export function realPath(path: string): string {
  const absolute = resolve(path);
  try {
    return realpathSync.native(absolute);
  } catch {
    return dirname(absolute) === absolute ? absolute : join(realPath(dirname(absolute)), basename(absolute));
  }
}

/** Whether a path is a folder or lies below it. Both must be real paths. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

export interface XmlListing {
  files: string[];
  /** Links that lead out of the folder. They are not followed. */
  escapes: string[];
}

/** Every `.xml` file below a real folder. */
export function xmlFilesBelow(root: string): XmlListing {
  const listing: XmlListing = { files: [], escapes: [] };
  const visit = (folder: string): void => {
    for (const entry of entriesOf(folder)) {
      const path = folder + sep + entry.name;
      const isXml = /\.xml$/i.test(entry.name);
      if (entry.isDirectory()) visit(path);
      else if (entry.isFile() && isXml) listing.files.push(path);
      // A link that stays inside leads to something that is found under its own name.
      else if (entry.isSymbolicLink() && (isXml || isFolder(path)) && !isWithin(root, realPath(path)))
        listing.escapes.push(path);
    }
  };
  visit(root);
  return listing;
}
