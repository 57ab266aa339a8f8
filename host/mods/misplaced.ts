/** Mods that lie in the user's mods folder, but not where they can be found. */
import { basename, join, relative } from 'node:path';
import { fileWarning, type Diagnostic } from '../../core/xml/diagnostic';
import { entriesIfAny, isSetAside } from '../folders';
import type { Places } from '../places';
import { Refusal } from '../refusal';
import { arrangementFaults } from './arrangement';
import { isMod, manifestIn, MISNAMED_MANIFEST } from './mod-source';

/** An archive's own folder, and the one that the unzipping made for it. */
const MOST_WRAPPERS = 2;

function misplacedIn(folder: string, userMods: string, depth = 0): Diagnostic[] {
  return entriesIfAny(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    const warn = (why: string, mend: string): Diagnostic =>
      fileWarning(
        'left-out',
        manifestIn(path) ?? path,
        `${relative(userMods, path)} is not loaded, because ${why}`,
        mend,
      );
    if (MISNAMED_MANIFEST.test(entry.name) && !manifestIn(folder))
      return warn('its name does not end in .xml', 'rename it to mod.xml');
    if (!isMod(path))
      return entry.isDirectory() && depth < MOST_WRAPPERS
        ? orNone(() => misplacedIn(path, userMods, depth + 1))
        : [];
    if (depth > 0) return warn('it lies too deep', `move ${basename(path)} straight into ${userMods}`);
    return isSetAside(entry.name) ? warn(`its name starts with ${entry.name[0]}`, 'rename it') : [];
  });
}

/** A folder that cannot be listed shows no mod. */
function orNone(find: () => Diagnostic[]): Diagnostic[] {
  try {
    return find();
  } catch (cause) {
    if (cause instanceof Refusal) return [];
    throw cause;
  }
}

/** Why some of the user's mods are not loaded as they would expect. No one mod has these problems. */
export function collectionProblems(places: Places): Diagnostic[] {
  const { userMods } = places;
  const loose = manifestIn(userMods);
  const message = 'this mod is not loaded, because its files lie loose in your mods folder';
  const mend = 'make a folder for it there, and move its files into that';
  return [
    ...arrangementFaults(places),
    ...(loose ? [fileWarning('left-out', loose, message, mend)] : []),
    ...orNone(() => misplacedIn(userMods, userMods)),
  ];
}
