import { mkdirSync } from 'node:fs';
import { Access } from './access';
import { Autosaves } from './autosaves';
import { realPath } from './folders';
import { ModReader, type FoundMod } from './mods/reader';
import { modsAt } from './mods/mod-source';
import { Watcher } from './mods/watcher';
import { News } from './news';
import { modRoots, type Places } from './places';
import { RecentFiles } from './recent-files';

export interface SessionOptions {
  /** The folder that the in-app picker starts in. The desktop app has native dialogs and no workspace. */
  workspace?: string;
  /** The file that was named on the command line. */
  file?: string;
  /** Shows a folder in the system's file manager. */
  reveal(folder: string): Promise<void>;
}

/** What one launch of the app knows, whichever kind of window shows it. */
export interface Session extends Omit<SessionOptions, 'file'> {
  places: Places;
  startFile?: string;
  access: Access;
  reader: ModReader;
  watcher: Watcher;
  news: News;
  recent: RecentFiles;
  autosaves: Autosaves;
  /** The mods that opened scenarios lie in. They can be found for the rest of this launch. */
  visitedMods: Set<string>;
}

export function openSession(places: Places, options: SessionOptions): Session {
  const workspace = options.workspace && realPath(options.workspace);
  const visitedMods = new Set<string>();
  const access = new Access(() => {
    const roots = modRoots(places);
    return [
      ...(workspace ? [workspace] : []),
      places.userMods,
      ...roots,
      ...roots.flatMap(modsAt),
      ...visitedMods,
    ];
  });
  try {
    // A folder must be there to be watched. Without it the app still works, on the other mods.
    mkdirSync(places.userMods, { recursive: true });
  } catch (cause) {
    console.error(`Your mods folder could not be made: ${(cause as Error).message}`);
  }
  const news = new News();
  const watcher = new Watcher({ persistent: false });
  watcher.onChange = () => news.filesChanged();
  const reader = new ModReader({
    parseWorker: places.parseWorker,
    watcher,
    onProgress: (progress) => news.progressed(progress),
  });
  const startFile = options.file && access.allow(options.file);
  const recent = new RecentFiles(places.userData);
  const autosaves = new Autosaves(places.userData);
  return {
    ...options,
    places,
    workspace,
    startFile,
    access,
    reader,
    watcher,
    news,
    recent,
    autosaves,
    visitedMods,
  };
}

/** The mods that the app can find. `home` is the one that the open scenario lies in, which hides any namesake. */
export async function findMods(
  { places, reader, watcher, visitedMods }: Session,
  home?: string,
): Promise<(FoundMod & { isVisited: boolean })[]> {
  if (home) visitedMods.add(home);
  watcher.addRoot(places.userMods);
  const roots = modRoots(places);
  const installed = new Set(roots.flatMap(modsAt));
  const visitors = [...visitedMods].filter((mod) => !installed.has(mod));
  const headers = await reader.headers([...visitors, ...roots, ...(home ? [home] : [])]);
  return headers.map((header) => ({ ...header, isVisited: !installed.has(header.location) }));
}
