import { join } from 'node:path';
import envPaths from 'env-paths';
import { realPath } from './folders';
import { manifestIn, modsIn } from './mods/mod-source';

/** Where Sandtable finds things on this machine. All are real paths. */
export interface Places {
  /** The built window. */
  renderer: string;
  /** The built script that reads mod files on another thread. */
  parseWorker: string;
  /** The one that plays the runs of a study. */
  runWorker: string;
  schemas: string;
  shippedMods: string;
  /** The user's own data: their mods, recent files and window size. */
  userData: string;
  userMods: string;
  /** From `--mods`: each is a mod or a folder of mods. */
  extraMods: string[];
}

/** `app` holds `dist/`, and `resources` holds `mods/`. They differ only in a packaged desktop app. */
export function placesOf(app: string, resources: string, extraMods: readonly string[]): Places {
  const userData = realPath(process.env.SANDTABLE_HOME || envPaths('sandtable', { suffix: '' }).data);
  return {
    renderer: join(app, 'dist', 'renderer'),
    parseWorker: join(app, 'dist', 'host', 'parse-worker.cjs'),
    runWorker: join(app, 'dist', 'host', 'run-worker.cjs'),
    schemas: join(resources, 'schemas'),
    shippedMods: realPath(join(resources, 'mods')),
    userData,
    userMods: realPath(join(userData, 'mods')),
    extraMods: extraMods.map(realPath),
  };
}

/** Where mods are looked for. Of two mods with one id, the later place's is used. */
export function modRoots({ shippedMods, userMods, extraMods }: Places): string[] {
  // A mod that was unzipped straight into the user's folder must not make that folder one mod.
  return [shippedMods, ...(manifestIn(userMods) ? modsIn(userMods) : [userMods]), ...extraMods];
}
