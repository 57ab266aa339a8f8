import type { Catalog, Entry, ModInfo } from '../../../../core/content/catalog';
import { pathIn } from '../../../../core/content/mod';
import { modHolding } from '../../../services/files/paths';
import { searchable } from '../../../ui/search';

export interface FileRow {
  file: string;
  /** From the folder of its mod. */
  path: string;
}

/** The files of each loaded mod, by the mod's folder. */
export function filesByMod(mods: readonly ModInfo[], files: readonly string[]): Map<string, FileRow[]> {
  const rows = new Map<string, FileRow[]>();
  for (const file of files) {
    const mod = modHolding(mods, file);
    if (mod)
      (rows.get(mod.folder) ?? rows.set(mod.folder, []).get(mod.folder))?.push({
        file,
        path: pathIn(mod, file),
      });
  }
  return rows;
}

export function wordsOf({ id, value }: Entry): string {
  return `${id} ${searchable(value?.name ?? '')}`;
}

/** What a search can find each file by, besides its path: the ids and names that it defines. */
export function wordsByFile({ entries }: Catalog): Map<string, string> {
  const words = new Map<string, string>();
  for (const entry of entries) words.set(entry.file, `${words.get(entry.file) ?? ''} ${wordsOf(entry)}`);
  return words;
}
