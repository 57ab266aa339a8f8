import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import * as z from 'zod';

export const launchSchema = z.object({ file: z.string().optional(), mods: z.array(z.string()) });

/** What a launch of the app asked for, as absolute paths. */
export type Launch = z.infer<typeof launchSchema>;

/** A Linux file manager may name the file by its URL. */
function pathOf(argument: string): string {
  return argument.startsWith('file:///') ? fileURLToPath(argument) : resolve(argument);
}

/** A command is a plain word, so that a misspelt one gets the command line's hint. A file may have such a name too. */
function isCommand(word: string): boolean {
  return /^[a-z]+$/i.test(word) && !statSync(word, { throwIfNoEntry: false })?.isFile();
}

/**
 * What to open, or else the arguments of a call for the command line. Chromium's own switches are passed over.
 * Unless the app is packaged, its folder comes first.
 */
export function readLaunch(argv: string[], isDefaultApp: boolean): Launch | { call: string[] } {
  const { values, positionals } = parseArgs({
    args: argv.slice(1),
    options: {
      mods: { type: 'string', multiple: true },
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'V' },
    },
    strict: false,
    allowPositionals: true,
  });
  const file = positionals.at(isDefaultApp ? 1 : 0);
  if (values.help || values.version || (file && isCommand(file))) {
    const start = isDefaultApp ? argv.indexOf(positionals[0], 1) + 1 : 1;
    // An AppImage adds this switch where the system allows no sandbox.
    return { call: argv.slice(start).filter((word) => word !== '--no-sandbox') };
  }
  const mods = [values.mods].flat().filter((dir) => typeof dir === 'string');
  return { file: file && pathOf(file), mods: mods.map((dir) => resolve(dir)) };
}
