import { expect } from 'vitest';
import { sandtable } from '../support/cli';
import { folderWith } from '../support/folders';

export const MANIFEST = '<mod id="m"/>';

/** A folder of files, and ways to run the bin in it with a capped heap. */
export function project(files = {}, megabytes = 128) {
  const env = { NODE_OPTIONS: `--max-old-space-size=${megabytes}` };
  const cwd = folderWith(files);
  const run = (...args: string[]) => sandtable(args, { cwd, env });
  const validate = (...args: string[]) => {
    const { status, stdout, stderr } = run('validate', '--json', ...args);
    expect(stderr).toBe('');
    const result = JSON.parse(stdout);
    const places = result.diagnostics.map(
      ({ file, line, column, code }) => `${file.replaceAll('\\', '/')}:${line}:${column} ${code}`,
    );
    return { status, ...result, places, messages: result.diagnostics.map(({ message }) => message) };
  };
  return { cwd, run, validate };
}
