import { Access } from './access';
import { realPath } from './folders';
import { modFoldersAt, ModReader } from './mod-files';
import { modRoots, type Places } from './places';
import { RecentFiles } from './recent-files';

/** What one launch of the app knows, whichever kind of window shows it. */
export interface Session {
  places: Places;
  /** The folder that the in-app picker starts in. The desktop app has native dialogs and no workspace. */
  workspace?: string;
  /** The file that was named on the command line. */
  startFile?: string;
  access: Access;
  reader: ModReader;
  recent: RecentFiles;
  /** The mods that opened scenarios lie in. They stay loaded for this launch. */
  visitedMods: Set<string>;
}

export function openSession(places: Places, options: { workspace?: string; file?: string }): Session {
  const workspace = options.workspace && realPath(options.workspace);
  const access = new Access(() => {
    const roots = modRoots(places);
    return [...(workspace ? [workspace] : []), ...roots, ...roots.flatMap(modFoldersAt), ...visitedMods];
  });
  const visitedMods = new Set<string>();
  const startFile = options.file && access.allow(options.file);
  return {
    places,
    workspace,
    startFile,
    access,
    reader: new ModReader(),
    recent: new RecentFiles(places.userData),
    visitedMods,
  };
}
