import { watch, type FSWatcher } from 'chokidar';
import { existsSync, type Stats } from 'node:fs';
import { basename } from 'node:path';
import { isLitter, isWithin } from '../folders';

/** Editors save in several steps, and chokidar reports only the first in any 50 ms. */
const SETTLE_MILLISECONDS = 60;

interface Watched {
  path: string;
  watcher: FSWatcher;
  /** Starts the same watch anew. */
  restart: () => void;
  isReady: boolean;
  /** The files that have changed since the last look. Absent when more than that may have happened. */
  changed?: Set<string>;
}

/** Tells which files have changed, so that a re-check need not look at the others. */
export class Watcher {
  /** Called once things are quiet after a change. Also when a new watch is in place, with `wasHeard` false. */
  onChange?: (wasHeard: boolean) => void;
  private readonly watched = new Map<string, Watched>();
  private timer?: NodeJS.Timeout;
  private wasHeard = false;

  /** A persistent watch keeps the program running. */
  constructor(private readonly options = { persistent: true }) {}

  /** Watches a file, or a folder with all that is below it, from now on. */
  add(path: string): void {
    this.start(path, path, undefined);
  }

  /** Watches a folder for mods that come and go. */
  addRoot(path: string): void {
    this.start(
      `${path}\0`,
      path,
      1,
      (each, stats) => stats?.isFile() === true && !/(\.zip|[\\/]mod\.xml)$/i.test(each),
    );
  }

  private start(
    key: string,
    path: string,
    depth: number | undefined,
    passesOver?: (path: string, stats?: Stats) => boolean,
  ): void {
    if (this.watched.has(key)) return;
    const ignored = (each: string, stats?: Stats): boolean =>
      each.length > path.length && (isLitter(basename(each)) || passesOver?.(each, stats) === true);
    const watcher = watch(path, {
      ...this.options,
      ignored,
      depth,
      ignoreInitial: true,
      followSymlinks: false,
      ignorePermissionErrors: true,
    });
    const entry: Watched = {
      path,
      watcher,
      isReady: false,
      restart: () => this.start(key, path, depth, passesOver),
    };
    this.watched.set(key, entry);
    watcher.on('all', (event, file) => {
      if (event === 'change') entry.changed?.add(file);
      else entry.changed = undefined;
      // A watch would follow a folder that is moved away, and miss the next one of that name.
      if (event === 'unlinkDir') void this.stop((_, watched) => watched === file && watched !== path);
      this.wasHeard = true;
      this.announce();
    });
    let hasFailed = false;
    watcher.once('ready', () => {
      entry.isReady = !hasFailed;
      this.announce();
    });
    // With the system out of watches, changes may go unheard, and every look must be a full one.
    watcher.on('error', (cause) => {
      if (!hasFailed) console.error(`Changes in ${path} may go unnoticed: ${(cause as Error).message}`);
      [hasFailed, entry.isReady, entry.changed] = [true, false, undefined];
    });
  }

  private async stop(isMeant: (key: string, path: string) => boolean): Promise<Watched[]> {
    const stopped = [...this.watched].filter(([key, { path }]) => isMeant(key, path));
    for (const [key] of stopped) this.watched.delete(key);
    await Promise.all(stopped.map(([, { watcher }]) => watcher.close()));
    return stopped.map(([, entry]) => entry);
  }

  /** Undoes `add`. On Windows, a folder cannot be moved while one below it is watched. */
  async remove(path: string): Promise<void> {
    await this.stop((key) => key === path);
  }

  /** Moves something with no watch on it, in it or over it. Those whose paths are still there then go on. */
  async whileMoving(moved: string, move: () => Promise<void>): Promise<void> {
    const stopped = await this.stop((_, path) => isWithin(moved, path) || isWithin(path, moved));
    try {
      await move();
    } finally {
      for (const { path, restart } of stopped) if (existsSync(path)) restart();
      this.wasHeard = true;
      this.announce();
    }
  }

  /** The files below a watched folder that changed since the last call. Nothing when all must be looked at. */
  takeChanges(folder: string): ReadonlySet<string> | undefined {
    const entry = this.watched.get(folder);
    const changed = entry?.changed;
    if (entry?.isReady) entry.changed = new Set();
    return changed;
  }

  /** Whether every watch is in place. */
  get isReady(): boolean {
    return [...this.watched.values()].every(({ isReady }) => isReady);
  }

  /** Notes a change that this program has made, which the next look must see without waiting for the system. */
  hear(file: string): void {
    for (const { changed } of this.watched.values()) changed?.add(file);
  }

  /** Makes the next look a full one, for changes that no watch can hear, as on a network drive. */
  invalidate(): void {
    for (const entry of this.watched.values()) entry.changed = undefined;
  }

  private announce(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.onChange?.(this.wasHeard);
      this.wasHeard = false;
    }, SETTLE_MILLISECONDS);
  }

  async close(): Promise<void> {
    clearTimeout(this.timer);
    await this.stop(() => true);
  }
}
