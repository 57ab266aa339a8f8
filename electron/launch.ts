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

/** Chromium's own switches are passed over. Unless the app is packaged, its folder comes before the file. */
export function readLaunch(argv: string[], isDefaultApp: boolean): Launch {
  const { values, positionals } = parseArgs({
    args: argv.slice(1),
    options: { mods: { type: 'string', multiple: true } },
    strict: false,
    allowPositionals: true,
  });
  const file = positionals.at(isDefaultApp ? 1 : 0);
  const mods = [values.mods].flat().filter((dir) => typeof dir === 'string');
  return { file: file && pathOf(file), mods: mods.map((dir) => resolve(dir)) };
}
