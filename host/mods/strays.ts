import { join } from 'node:path';
import { KINDS } from '../../core/content/definitions/kinds';
import { withoutIgnored } from '../../core/content/fields/ignore';
import { locate, warning, type Diagnostic } from '../../core/xml/diagnostic';
import { entriesIfAny, filesBelow, isSetAside, XML_EXTENSION } from '../folders';
import { Refusal } from '../refusal';
import { readBytes } from '../text-files';
import { leftOut } from './left-out';
import { readXml } from './parse-file';
import { isManifest, isMod } from './mod-source';

const OUR_ROOTS = new Set(['mod', 'definitions', 'patch', 'scenario', ...KINDS.keys()]);
/** A folder may hold any amount of another program's XML. */
const MOST_FILES_TRIED = 20;

/** A folder that cannot be listed is no reason to refuse the mods beside it. */
function xmlBelow(folder: string): string[] {
  try {
    return filesBelow(folder, XML_EXTENSION).files;
  } catch (cause) {
    if (cause instanceof Refusal) return [];
    throw cause;
  }
}

function warnOfFirst(files: string[]): Diagnostic[] {
  const manifests = files.filter(isManifest);
  const [message, mend] =
    manifests.length > 0
      ? [
          'this mod lies too deep to be found, so it was not checked',
          'move it beside the other mods, or name its folder too',
        ]
      : [
          'this file lies in no mod, so it was not checked',
          'move it into a mod, give its folder a mod.xml, or name the file too',
        ];
  for (const file of (manifests.length > 0 ? manifests : files).slice(0, MOST_FILES_TRIED)) {
    const { document } = readXml(file, readBytes);
    if (document && OUR_ROOTS.has(document.root.name))
      return locate(
        document,
        withoutIgnored(document, [warning('not-checked', document.root, message, mend)]),
      );
  }
  return [];
}

/** Warns of what looks like a mod's XML in a folder of mods but belongs to none of them, once for each entry. */
export function straysIn(folder: string, isChecked: (path: string) => boolean): Diagnostic[] {
  return entriesIfAny(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (isChecked(path)) return [];
    if (isSetAside(entry.name) && isMod(path)) return leftOut(path);
    const files = entry.isDirectory()
      ? xmlBelow(path)
      : entry.isFile() && XML_EXTENSION.test(path)
        ? [path]
        : [];
    return warnOfFirst(files.filter((file) => !isChecked(file)));
  });
}
