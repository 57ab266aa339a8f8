import { existsSync, readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { fileRefusal } from './refusal';

const LITTER =
  /^(\.|~\$)|^#.*#$|(~|\.(bak|orig|swp|tmp)|\.(xml|zip)\.\d{6,10})$|^(__MACOSX|node_modules|thumbs\.db|desktop\.ini)$/i;

/** What archivers, editors, version control and interrupted writes leave lying about. */
export function isLitter(name: string): boolean {
  return LITTER.test(name);
}

/** People start a name with # or ~ to sort it first, but also to set it aside. So it is not loaded, but is named. */
export function isSetAside(name: string): boolean {
  return /^[#~]/.test(name);
}

/** Whether a mod, or a folder of mods, does without what has this name. */
export function isPassedOver(name: string): boolean {
  return isLitter(name) || isSetAside(name);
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
  /** What is set aside by its name, and links within the folder to something that is not listed. */
  leftOut: string[];
}

export const XML_EXTENSION = /\.xml$/i;

/** Every file below a real folder whose name matches. */
export function filesBelow(root: string, wanted: RegExp): Listing {
  const listing: Listing = { files: [], escapes: [], leftOut: [] };
  const isListed = (real: string): boolean =>
    existsSync(real) &&
    (isFolder(real) || wanted.test(real)) &&
    !relative(root, real).split(sep).some(isPassedOver);
  const visit = (folder: string): void => {
    for (const entry of entriesOf(folder)) {
      const path = folder + sep + entry.name;
      if (isSetAside(entry.name)) listing.leftOut.push(path);
      else if (entry.isDirectory()) visit(path);
      else if (entry.isFile() && wanted.test(entry.name)) listing.files.push(path);
      else if (entry.isSymbolicLink() && (wanted.test(entry.name) || isFolder(path))) {
        const real = realPath(path);
        if (!isWithin(root, real)) listing.escapes.push(path);
        // What is listed is found under its own name.
        else if (!isListed(real)) listing.leftOut.push(path);
      }
    }
  };
  visit(root);
  return listing;
}
