/** The one rule for what a command's output may replace. */
import { statSync } from 'node:fs';
import { realPath } from '../host/folders';
import { fileRefusal } from '../host/refusal';
import { readOpening } from '../host/text-files';
import { WrongCall } from './output';

export interface OutputKind {
  /** Such as "a saved battle". */
  name: string;
  /** Whether a file that is there is an earlier output of this kind. */
  matches(file: string): boolean | Promise<boolean>;
}

export interface ForceOption {
  force?: boolean;
}

function opensWith(name: string, opening: RegExp): OutputKind {
  return { name, matches: (file) => opening.test(readOpening(file)) };
}

export const SAVED_BATTLE_FILE = opensWith('a saved battle', /^\s*\{\s*"kind":\s*"sandtable-battle"/);
export const EVENT_LOG = opensWith('a log of events', /^\{"t":[^,]+,"type":"/);
export const STUDY_TABLE = opensWith("a table of a study's runs", /^"series","value","seed",/);
export const PRICE_TABLE = opensWith('a table of prices', /^"key","name","cost","fair",/);
export const REPORT = opensWith(
  'a report',
  /^# .*\s+\*\*.*\*\*\s+## Outcome\s|^<!doctype html>[^]*\n<body class="report">/,
);

type Output = readonly [path: string | undefined, kind: OutputKind];

/** An empty file, a pipe and a device hold nothing that could be lost. */
function holdsData(path: string): boolean {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
    return stats !== undefined && stats.isFile() && stats.size > 0;
  } catch (cause) {
    throw fileRefusal('write', path, cause);
  }
}

/**
 * Call this before the work is done. An output may never be an input or another output. Without `--force`,
 * it replaces only an earlier output of its own kind.
 */
export async function checkOutputs(
  inputs: readonly (string | undefined)[],
  outputs: readonly Output[],
  { force }: ForceOption,
): Promise<void> {
  const named = inputs.flatMap((path) => (path === undefined ? [] : realPath(path)));
  for (const [path, kind] of outputs) {
    if (path === undefined) continue;
    const file = realPath(path);
    if (named.includes(file)) throw new WrongCall(`${file} is named twice, and would be overwritten`);
    named.push(file);
    if (holdsData(path) && !force && !(await kind.matches(file)))
      throw new WrongCall(
        `${path} is already there, and is not ${kind.name}; name another file, or replace it with --force`,
      );
  }
}
