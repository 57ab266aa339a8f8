import { readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { fileRefusal } from './refusal';

/** What archivers, editors and version control leave lying about. */
export function isLitter(name: string): boolean {
  return /^[.~#]|(~|\.(bak|orig|swp|tmp))$|^(__MACOSX|node_modules|thumbs\.db|desktop\.ini)$/i.test(name);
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

/** The same, for a folder that need not be there. */
export function entriesIfAny(folder: string): Dirent[] {
  return isFolder(folder) ? entriesOf(folder) : [];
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

export interface Listing {
  files: string[];
  /** Links that lead out of the folder. They are not followed. */
  escapes: string[];
}

export const XML_EXTENSION = /\.xml$/i;

/** Every file below a real folder whose name matches. */
export function filesBelow(root: string, wanted: RegExp): Listing {
  const listing: Listing = { files: [], escapes: [] };
  const visit = (folder: string): void => {
    for (const entry of entriesOf(folder)) {
      const path = folder + sep + entry.name;
      if (entry.isDirectory()) visit(path);
      else if (entry.isFile() && wanted.test(entry.name)) listing.files.push(path);
      else if (entry.isSymbolicLink() && (wanted.test(entry.name) || isFolder(path))) {
        // A link that stays inside leads to something that is found under its own name.
        if (!isWithin(root, realPath(path))) listing.escapes.push(path);
      }
    }
  };
  visit(root);
  return listing;
}
