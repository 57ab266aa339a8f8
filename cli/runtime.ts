/** Electron's runtime, which the `electron` package fetches when it is first needed. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { MEGABYTE } from '../core/limits';
import { APP_FOLDER } from './options';
import { doing, showProgress } from './progress';

/** What is used of `@electron/get`, which comes with the package. */
interface Downloader {
  initializeProxy(): void;
  downloadArtifact(details: object): Promise<string>;
}

const DOWNLOADING = "Downloading Electron's runtime, which is done once";

/** The package's own installer ignores proxy variables and shows neither progress nor causes. It finds this in its cache. */
async function fillCache(entry: string): Promise<void> {
  const require = createRequire(entry);
  const downloader = require('@electron/get') as Downloader;
  const getProgressCallback = ({
    transferred,
    total,
  }: {
    transferred: number;
    total: number | null;
  }): void => {
    const of = total ? ` of ${Math.round(total / MEGABYTE)}` : '';
    showProgress(() => `${DOWNLOADING}: ${Math.round(transferred / MEGABYTE)}${of} MB`);
  };
  downloader.initializeProxy();
  await downloader.downloadArtifact({
    artifactName: 'electron',
    version: (require('./package.json') as { version: string }).version,
    checksums: require('./checksums.json') as unknown,
    cacheRoot: process.env.electron_config_cache,
    downloadOptions: { quiet: true, getProgressCallback },
  });
}

/** Asked for its path, the package unpacks the runtime. It prints as it does so, and so runs in a child. */
function unpack(entry: string): string {
  const script = `require(${JSON.stringify(entry)})`;
  const { stdout, stderr, status } = spawnSync(process.execPath, ['--print', script], { encoding: 'utf8' });
  if (status !== 0) throw new Error(/^\w*Error: (.*)/m.exec(stderr)?.[1] ?? 'it could not be unpacked');
  const path = stdout.trim().split('\n').at(-1) ?? '';
  if (!existsSync(path)) throw new Error(`there is no ${path}`);
  return path;
}

/** The runtime's path. Throws if it cannot be had. */
export async function findRuntime(): Promise<string> {
  const entry = createRequire(join(APP_FOLDER, 'package.json')).resolve('electron');
  if (!process.env.ELECTRON_OVERRIDE_DIST_PATH && !existsSync(join(dirname(entry), 'path.txt')))
    await doing(`${DOWNLOADING}…`, () => fillCache(entry));
  return doing("Preparing Electron's runtime…", () => unpack(entry));
}

/** `fetch` says only "fetch failed", and keeps what happened in its cause. */
export function rootCause(error: Error): string {
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  return cause instanceof Error ? rootCause(cause) : error.message.split('\n')[0];
}
