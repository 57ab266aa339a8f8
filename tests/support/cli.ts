import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { folderWith } from './folders';

export const BIN = join(import.meta.dirname, '../../dist/cli/sandtable.js');

export interface RunOptions {
  /** The checkout's own by default. */
  bin?: string;
  cwd?: string;
  /** Added to this process's environment. `undefined` removes a variable. */
  env?: NodeJS.ProcessEnv;
}

/** Options for starting the bin away from the user's own data. */
export function isolated({ cwd, env }: RunOptions = {}) {
  return { cwd, env: { ...process.env, SANDTABLE_HOME: folderWith(), ...env } };
}

/** Runs the built bin to its end. */
export function sandtable(args: string[], options?: RunOptions) {
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [options?.bin ?? BIN, ...args], {
    ...isolated(options),
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (error) throw error;
  return { status, stdout, stderr };
}
