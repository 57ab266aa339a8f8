import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BIN, sandtable } from '../support/cli';
import { folderWith } from '../support/folders';
import { startServer } from './server';

/** A desktop with a script for Electron's runtime, or with none. Nothing is downloaded, and no browser opens. */
function desktopWith(script?: string) {
  const cwd = folderWith({
    'a b.xml': '',
    'mods/empty': '',
    ...(script && { electron: `#!/bin/sh\n${script}` }),
  });
  if (script) chmodSync(join(cwd, 'electron'), 0o755);
  const display = { DISPLAY: 'none', WAYLAND_DISPLAY: undefined };
  // With nothing on PATH, the opener finds no browser.
  return { cwd, env: { ...display, ELECTRON_OVERRIDE_DIST_PATH: cwd, PATH: cwd, BROWSER: 'true' } };
}

describe.skipIf(process.platform !== 'linux')('plain sandtable', () => {
  test.each([
    ['There is no display', 'exit 0', { DISPLAY: undefined }],
    ["Electron's runtime could not be downloaded (there is no HERE/electron)", undefined, {}],
    ['Electron could not start', 'exit 1', {}],
  ])('says "%s" in one line, and serves the app', async (reason, script, change) => {
    const { cwd, env } = desktopWith(script);
    const { session, stop } = await startServer(['a b.xml'], { cwd, env: { ...env, ...change } });
    expect((await session()).startFile).toBe(join(cwd, 'a b.xml'));
    expect((await stop()).split('\n')).toEqual([
      `${reason.replace('HERE', cwd)}, so Sandtable is served to your browser instead.`,
      'Open that address in a browser. Ctrl+C stops Sandtable.',
      '',
    ]);
  });

  test('hands the file and the mods to the runtime, which must not run as Node', () => {
    const { cwd, env } = desktopWith('printf "%s\\n" "${ELECTRON_RUN_AS_NODE-unset}" "$@" > called');
    const result = sandtable(['--mods', 'mods', 'a b.xml'], {
      cwd,
      env: { ...env, ELECTRON_RUN_AS_NODE: '1' },
    });
    expect(result).toEqual({ status: 0, stdout: '', stderr: '' });
    expect(readFileSync(join(cwd, 'called'), 'utf8').trim().split('\n')).toEqual([
      'unset',
      join(BIN, '../../../'),
      `--mods=${join(cwd, 'mods')}`,
      join(cwd, 'a b.xml'),
    ]);
  });

  test.each([
    ['valdate', 'did you mean "validate"?'],
    ['gone.xml', 'there is no file or folder gone.xml'],
  ])('takes %s for a wrong call', (word, message) => {
    expect(sandtable([word], desktopWith())).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});
