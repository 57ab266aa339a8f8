import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { suggestName } from '../core/content/fields/nearest';
import { realPath } from '../host/folders';
import { modIn } from '../host/mods/library';
import type { ParseProgress } from '../host/mods/parse-pool';
import { ModReader } from '../host/mods/reader';
import { modsAt } from '../host/mods/mod-source';
import type { Watcher } from '../host/mods/watcher';
import { modRoots, placesOf, type Places } from '../host/places';
import { WrongCall } from './output';
import { showProgress, showStatus } from './progress';

export interface CommonOptions {
  mods: string[];
}

/** The package's folder, seen from the bundle in `dist/cli`. */
export const APP_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../..', import.meta.url));

/** Whether the desktop app runs this, from its archive. The shipped mods and the schemas then lie beside that. */
export const IS_INSTALLED_APP = basename(APP_FOLDER) === 'app.asar';

export function assertExists(...paths: (string | undefined)[]): void {
  const missing = paths.find((path) => path !== undefined && !existsSync(path));
  if (missing !== undefined) throw new WrongCall(`there is no file or folder ${missing}`);
}

export function placesFor({ mods }: CommonOptions): Places {
  assertExists(...mods);
  return placesOf(APP_FOLDER, IS_INSTALLED_APP ? dirname(APP_FOLDER) : APP_FOLDER, mods);
}

/** A reader that shows its progress on a terminal. */
export function readerFor({ parseWorker }: Places, watcher?: Watcher): ModReader {
  const onProgress = ({ done, total }: ParseProgress): void => {
    if (done < total) showProgress(() => `Reading ${done} of ${total} files`);
    else showStatus();
  };
  return new ModReader({ parseWorker, watcher, onProgress });
}

export interface OverlayOptions extends CommonOptions {
  with: string[];
}

/** The ids of the mods that `--with` names, by id or by path, and where to find mods. `also` are other places to look. */
export async function overlaysFor(
  options: OverlayOptions,
  places: Places,
  reader: ModReader,
  also: string[],
): Promise<{ roots: string[]; overlays: string[] }> {
  const paths = options.with.map(realPath).filter((path) => modsAt(path)[0] === path);
  const roots = [...modRoots(places), ...paths];
  const headers = options.with.length > 0 ? await reader.headers([...roots, ...also]) : [];
  const ids = headers.map(({ manifest }) => manifest.id);
  const overlays = options.with.map((name) => {
    const id = modIn(headers, realPath(name)) ?? ids.find((each) => each === name.toLowerCase());
    if (id) return id;
    throw new WrongCall(
      `--with: the mod "${name}" cannot be found; ${suggestName(name, ids, 'name its folder with --mods')}`,
    );
  });
  return { roots, overlays };
}
