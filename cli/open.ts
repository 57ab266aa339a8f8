import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { nearest } from '../core/content/fields/nearest';
import { hasDisplay } from './display';
import { APP_FOLDER, assertExists, IS_INSTALLED_APP, type CommonOptions } from './options';
import { WrongCall } from './output';
import { findRuntime, rootCause } from './runtime';
import { serveApp } from './serve';

/** A runtime that fails sooner than this never showed a window. */
const START_MILLISECONDS = 10_000;

/** Runs the desktop app until it quits. Returns why it could not be opened, if so. */
async function runDesktop(file: string | undefined, { mods }: CommonOptions): Promise<string | undefined> {
  if (!hasDisplay()) return 'There is no display';
  let runtime: string;
  try {
    runtime = IS_INSTALLED_APP ? process.execPath : await findRuntime();
  } catch (cause) {
    return `Electron's runtime could not be downloaded (${rootCause(cause as Error)})`;
  }
  const args = [
    ...(IS_INSTALLED_APP ? [] : [APP_FOLDER]),
    ...mods.map((dir) => `--mods=${resolve(dir)}`),
    ...(file ? [resolve(file)] : []),
  ];
  // An installed app's command line has this set, as may a terminal in another Electron app. It would start plain Node.
  const child = spawn(runtime, args, {
    stdio: 'inherit',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  const started = performance.now();
  const [code] = (await once(child, 'exit').catch(() => [1])) as [number | null];
  if (code !== 0 && performance.now() - started < START_MILLISECONDS) return 'Electron could not start';
  process.exitCode = code ?? 1;
  return undefined;
}

/** `words` are all that the call has besides the program's own options. */
export async function openApp(words: string[], options: CommonOptions, commands: string[]): Promise<void> {
  const file = words.at(0);
  const meant = file !== undefined && !existsSync(file) && nearest(file, commands);
  if (meant) throw new WrongCall(`there is no command or file "${file}"; did you mean "${meant}"?`);
  const option = words.find((word) => word.startsWith('-') && !existsSync(word));
  const help = 'sandtable --help lists the commands and options';
  if (option) throw new WrongCall(`${option} is misspelt, or belongs after a command; ${help}`);
  if (words.length > 1) throw new WrongCall(`"${file}" is no command, and the app opens one file; ${help}`);
  assertExists(file, ...options.mods);
  const obstacle = await runDesktop(file, options);
  if (!obstacle) return;
  process.stderr.write(`${obstacle}, so Sandtable is served to your browser instead.\n`);
  await serveApp(file, { ...options, port: 0, workspace: '.', open: true });
}
