import { basename, dirname, join } from 'node:path';
import { readHeader } from '../../core/content/mod';
import { fullMessage } from '../../core/xml/diagnostic';
import { entriesOf, isFolder, isWithin, realPath } from '../folders';
import { moveFile } from '../moving';
import type { Places } from '../places';
import { Refusal } from '../refusal';
import { readBytes, stampOf, writeText, writeUnlessChanged } from '../text-files';
import { readXml } from './parse-file';
import type { FoundMod } from './reader';
import { isZip } from './mod-source';
import type { Watcher } from './watcher';
import { assertWhole, zipSource } from './zip';

function placeInTrash({ userMods }: Places, path: string): string {
  return join(userMods, '.trash', String(Date.now()), basename(path));
}

/**
 * Puts a zipped mod in the user's mods folder, and returns its id. One that is there already, or that
 * this one would hide, is a conflict until the user agrees. A replaced zip goes to the trash. A folder is
 * never replaced: it may be their work.
 */
export async function installMod(
  bytes: Buffer,
  places: Places,
  found: readonly FoundMod[],
  mayReplace: boolean,
): Promise<string> {
  const modSource = await zipSource('zip', bytes);
  await assertWhole(bytes);
  const { manifest, diagnostics } = readHeader(
    modSource.folder,
    readXml(modSource.manifest, modSource.read),
    '',
  );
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
  const stamp = stampOf(file);
  // The old one is copied and not moved, so that it is still installed if the new one cannot be written.
  if (stamp) await writeText(placeInTrash(places, file), readBytes(file));
  await writeUnlessChanged(file, bytes, stamp);
  return id;
}

/** The entries of the user's mods folder, by the real path that each leads to. */
export function inUserMods({ userMods }: Places): Map<string, string> {
  const paths = (isFolder(userMods) ? entriesOf(userMods) : []).map(({ name }) => join(userMods, name));
  return new Map(paths.map((path) => [realPath(path), path]));
}

/** Moves a mod to `.trash` in the mods folder, and returns where it is then. Of a linked mod, only the link moves. */
export async function uninstallMod(
  { location }: FoundMod,
  places: Places,
  watcher: Watcher,
): Promise<string> {
  const entry = inUserMods(places).get(location);
  if (!entry)
    throw new Refusal(`${location} is not in your mods folder, so it can only be disabled`, 'forbidden');
  const place = placeInTrash(places, entry);
  await watcher.whileMoving(location, () => moveFile(entry, place));
  return place;
}
