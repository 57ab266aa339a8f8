import { zipSync, type Zippable } from 'fflate';
import { pathIn } from '../../core/content/mod';
import { LIMITS, MEGABYTE } from '../../core/limits';
import { isError } from '../../core/xml/diagnostic';
import { Refusal } from '../refusal';
import { folderSource } from './mod-source';

/** With one date on every entry, the same files always give the same zip. */
const DATE = new Date(2000, 0, 1);

/** Zips a mod's folder without litter, and without other zips, such as an earlier result. */
export function packMod(folder: string): { zip: Uint8Array<ArrayBuffer>; files: number; leftOut: string[] } {
  const modSource = folderSource(folder);
  const { files, faults } = modSource.list(/(?<!\.zip)$/i);
  const fault = faults.find(isError);
  if (fault) throw new Refusal(`${fault.file}: ${fault.message}`);
  if (files.length > LIMITS.zipEntries)
    throw new Refusal(`the mod has more than a zip's limit of ${LIMITS.zipEntries} files`, 'over-limit');
  const entries: Zippable = {};
  let bytes = 0;
  for (const file of files) {
    bytes += (entries[pathIn({ folder }, file)] = modSource.read(file)).length;
    if (bytes > LIMITS.zipMegabytes * MEGABYTE)
      throw new Refusal(`the mod is larger than a zip's limit of ${LIMITS.zipMegabytes} MB`, 'over-limit');
  }
  const leftOut = faults.map(({ file }) => pathIn({ folder }, file));
  return { zip: zipSync(entries, { mtime: DATE }), files: files.length, leftOut };
}
