import { mkdir, rename } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { readHeader } from '../../core/content/mod';
import { fullMessage } from '../../core/xml/diagnostic';
import { entriesOf, isFolder, isWithin, realPath } from '../folders';
import type { Places } from '../places';
import { fileRefusal, Refusal } from '../refusal';
import { stampOf, writeText } from '../text-files';
import { readXml } from './parse-file';
import type { FoundMod } from './reader';
import { isZip } from './shelf';
import { zipShelf } from './zip';

/**
 * Puts a zipped mod in the user's mods folder, and returns its id. One that is there already, or that
 * this one would hide, is a conflict until the user agrees. A folder is never replaced: it may be their work.
 */
export async function installMod(
  bytes: Buffer,
  places: Places,
  found: readonly FoundMod[],
  mayReplace: boolean,
): Promise<string> {
  const shelf = await zipShelf('zip', bytes);
  const { manifest, diagnostics } = readHeader(shelf.folder, readXml(shelf.manifest, shelf.read), '');
  const { id, version } = manifest;
  if (!id)
    throw new Refusal(`the zip's mod.xml, line ${diagnostics[0].line}: ${fullMessage(diagnostics[0])}`);
  const twin = found.find((each) => each.manifest.id === id);
  const isUsers = twin !== undefined && dirname(twin.location) === places.userMods;
  const isShipped = twin !== undefined && isWithin(places.shippedMods, twin.location);
  if (twin && !isShipped && !(isUsers && isZip(twin.location)))
    throw new Refusal(`${twin.location} already holds the mod ${id}; move it away first`);
  const file = isUsers ? twin.location : join(places.userMods, `${id}.zip`);
  if (!isUsers && stampOf(file)) throw new Refusal(`${file} is another mod; rename it first`);
  if (twin && !mayReplace)
    throw new Refusal(
      `the mod ${id} ${twin.manifest.version} is already installed, and this is ${version}`,
      'conflict',
    );
  await writeText(file, bytes);
  return id;
}

/** The entries of the user's mods folder, by the real path that each leads to. */
export function inUserMods({ userMods }: Places): Map<string, string> {
  const paths = (isFolder(userMods) ? entriesOf(userMods) : []).map(({ name }) => join(userMods, name));
  return new Map(paths.map((path) => [realPath(path), path]));
}

/** Moves a mod to `.trash` in the mods folder, and returns where it is then. Of a linked mod, only the link moves. */
export async function uninstallMod({ location }: FoundMod, places: Places): Promise<string> {
  const entry = inUserMods(places).get(location);
  if (!entry)
    throw new Refusal(`${location} is not in your mods folder, so it can only be disabled`, 'forbidden');
  const place = join(places.userMods, '.trash', String(Date.now()), basename(entry));
  try {
    await mkdir(dirname(place), { recursive: true });
    await rename(entry, place);
  } catch (cause) {
    throw fileRefusal('move', entry, cause);
  }
  return place;
}
