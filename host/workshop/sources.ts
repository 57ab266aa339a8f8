import { basename, dirname, join, relative } from 'node:path';
import { pathIn } from '../../core/content/mod';
import { entriesIfAny, isPassedOver, isWithin, realPath, XML_EXTENSION } from '../folders';
import { isZip, manifestIn, modsAt, stampOfShelved } from '../mods/mod-source';
import { moveFile } from '../moving';
import { modRoots } from '../places';
import { Refusal } from '../refusal';
import type { Session } from '../session';
import { readBytes, stampOf, writeUnlessChanged } from '../text-files';
import { bytesLike, editableText } from './encoding';

/** A file as the workshop edits it. */
export interface Source {
  /** With plain line feeds. */
  text: string;
  stamp: string;
  isReadOnly: boolean;
}

/** The folders of the mods that may be changed: not zips, and not the shipped ones, which an update replaces. */
export function editableMods({ places, visitedMods }: Session): string[] {
  const all = new Set([...modRoots(places).flatMap(modsAt), ...visitedMods]);
  return [...all].filter((folder) => !isZip(folder) && !isWithin(places.shippedMods, folder));
}

export function assertEditable(session: Session, mod: string): void {
  if (!editableMods(session).includes(mod))
    throw new Refusal(`${mod} is not the folder of a mod that you can change`, 'forbidden');
}

/** The real path of an XML file that lies in an editable mod, or would. */
function ownFile(session: Session, mod: string, path: string): string {
  assertEditable(session, mod);
  const file = realPath(path);
  if (!isWithin(mod, file)) throw new Refusal(`${path} is outside the mod`, 'forbidden');
  if (!XML_EXTENSION.test(file)) throw new Refusal(`${path} is not an .xml file`, 'forbidden');
  return file;
}

export async function readSource(session: Session, mod: string, path: string): Promise<Source> {
  const file = session.access.file(path);
  const isReadOnly = !editableMods(session).includes(mod) || !isWithin(mod, file);
  const stamp = stampOfShelved(file);
  return { text: editableText(await session.reader.readBytes(file)), stamp, isReadOnly };
}

/** With a stamp, it is refused if the file has changed or gone since. An empty one is a new file's. Returns the new stamp. */
export async function writeSource(
  session: Session,
  mod: string,
  path: string,
  text: string,
  stamp?: string,
): Promise<string> {
  const file = ownFile(session, mod, path);
  const isThere = stampOf(file) !== '';
  const conflict = `another program has ${isThere ? 'changed' : 'moved or deleted'} ${relative(mod, file)} while you were editing it`;
  if (stamp && !isThere) throw new Refusal(conflict, 'conflict');
  const bytes = bytesLike(isThere ? readBytes(file) : Buffer.alloc(0), text);
  const written = await writeUnlessChanged(file, bytes, stamp, conflict);
  if (isThere) session.watcher.hear(file);
  else session.watcher.invalidate();
  return written;
}

/** What some system that the mod may travel to cannot hold in a name. */
const UNPORTABLE = /[<>:"|?*\p{Cc}]|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)|[. ]$/iu;

/** What a folder holds under a name, where neither case nor Unicode form counts, as on Windows and on a Mac. */
function namesakeIn(folder: string, name: string, except?: string): string | undefined {
  const folded = (each: string): string => each.normalize().toLowerCase();
  return entriesIfAny(folder)
    .map((entry) => join(folder, entry.name))
    .find((path) => path !== except && folded(basename(path)) === folded(name));
}

/** The place for a new file, from a path within the mod as the user typed it. A file that `moves` is not in its own way. */
function vacantFile(session: Session, mod: string, name: string, moves?: string): string {
  const typed = name.trim();
  const parts = (XML_EXTENSION.test(typed) ? typed : `${typed}.xml`).split(/[\\/]/);
  const bad = parts.find((part) => !part || isPassedOver(part) || UNPORTABLE.test(part));
  if (bad !== undefined)
    throw new Refusal(
      `"${bad}" cannot be the name of a mod's file or folder; write a path such as ships/picket.xml`,
    );
  if (parts.at(-1)?.toLowerCase() === 'mod.xml') throw new Refusal('a mod has only one mod.xml');
  assertEditable(session, mod);
  const last = parts[parts.length - 1];
  const folder = parts
    .slice(0, -1)
    .reduce((above, part) => namesakeIn(above, part) ?? join(above, part), mod);
  const file = join(dirname(ownFile(session, mod, join(folder, last))), last);
  const taken = namesakeIn(dirname(file), last, moves);
  if (taken) throw new Refusal(`the mod already has ${pathIn({ folder: mod }, taken)}`, 'conflict');
  return file;
}

export async function createSource(
  session: Session,
  mod: string,
  name: string,
  text: string,
): Promise<string> {
  const file = vacantFile(session, mod, name);
  await writeSource(session, mod, file, text, '');
  return file;
}

async function move(session: Session, mod: string, path: string, to: string): Promise<string> {
  const file = ownFile(session, mod, path);
  if (file === manifestIn(mod)) throw new Refusal('a mod cannot do without its mod.xml');
  await moveFile(file, to);
  session.watcher.invalidate();
  return to;
}

export async function renameSource(
  session: Session,
  mod: string,
  path: string,
  name: string,
): Promise<string> {
  const from = ownFile(session, mod, path);
  const to = await move(session, mod, from, vacantFile(session, mod, name, from));
  if (session.startFile === from) session.startFile = to;
  await session.recent.rename(from, to);
  return to;
}

/** Moves a file to the mod's `.trash`, which is neither loaded nor packed. */
export function trashSource(session: Session, mod: string, path: string): Promise<string> {
  const name = relative(mod, ownFile(session, mod, path));
  return move(session, mod, path, ownFile(session, mod, join(mod, '.trash', String(Date.now()), name)));
}
