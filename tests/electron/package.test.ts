// Packages the app around a stand-in for Electron's runtime, and runs what the package holds.
import { execFileSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { extractAll } from '@electron/asar';
import { getConfig } from 'app-builder-lib/out/util/config/config';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { placesOf } from '../../host/places';
import { isolated } from '../support/cli';
import { folderWith } from '../support/folders';
import { launch, ROOT, startMain } from './launch';

// Electron's executable holds this mark, a version, a count, and then a character for each fuse.
const FUSE_WIRE = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x08';
const FUSES = [
  ['runAsNode', '1'],
  ['cookieEncryption', '0'],
  ['nodeOptions', '0'],
  ['nodeCliInspect', '0'],
  ['asarIntegrity', '1'],
  ['onlyLoadAppFromAsar', '1'],
  ['browserProcessSnapshot', '0'],
  ['fileProtocolPrivileges', '0'],
];
const DEFAULT_FUSES = '10110001';
/** How HTML, CSS and scripts name a file that the bundler made. The help's prose names users' files too. */
const ASSET = /(?<=["'`(](?:\.\/)?(?:assets\/)?)[\w.-]+-[\w-]{8}\.(?!xml|md|battle|replay)\w{2,5}(?=["'`)])/g;

const work = realpathSync(mkdtempSync(join(tmpdir(), 'sandtable-')));
const resources = join(work, 'linux-unpacked/resources');
/** Node cannot read an asar, so this holds what was in it. */
const appPath = join(work, 'asar');

const below = (folder: string) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
const launchPackaged = () => launch({ appPath, isPackaged: true, resourcesPath: resources });

beforeAll(() => {
  const runtime = join(work, 'runtime');
  mkdirSync(join(runtime, 'resources'), { recursive: true });
  writeFileSync(join(runtime, 'resources/empty'), '');
  writeFileSync(join(runtime, 'electron'), FUSE_WIRE + DEFAULT_FUSES, { mode: 0o755 });
  const builder = join(ROOT, 'node_modules/electron-builder/cli.js');
  const settings = [`-c.electronDist=${runtime}`, `-c.directories.output=${work}`];
  execFileSync(process.execPath, [builder, '--linux', 'dir', '--x64', '-p', 'never', ...settings], {
    cwd: ROOT,
    env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
    encoding: 'utf8',
  });
  extractAll(join(resources, 'app.asar'), appPath);
});
afterAll(() => rmSync(work, { recursive: true, force: true }));

test('the fuses are set', () => {
  const wire = readFileSync(join(work, 'linux-unpacked/sandtable'), 'latin1').slice(FUSE_WIRE.length);
  expect(FUSES.map(([name], index) => [name, wire[index]])).toEqual(FUSES);
});

test('the mods, schemas and licences lie beside the asar, which holds only bundles', () => {
  for (const folder of ['mods', 'schemas'])
    expect(below(join(resources, folder))).toEqual(below(join(ROOT, folder)));
  expect(readFileSync(join(resources, 'LICENSE'), 'utf8')).toContain('MIT');
  // One each from the page, its styles and the main process.
  const notices = readFileSync(join(resources, 'THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const name of ['konva', '@fontsource-variable/inter', 'hono'])
    expect(notices).toMatch(new RegExp(`^${name} .*\\n\\n(.+\\n+){0,3}.*Copyright`, 'm'));
  expect(readdirSync(appPath).sort()).toEqual(['dist', 'package.json']);
});

test('every script, worker, style, font and picture that the page leads to is served, and there is no other', async () => {
  const { request } = await launchPackaged();
  const paths = new Set(['']);
  for (const path of paths) {
    const answer = await request(path);
    expect(answer.status, path).toBe(200);
    expect(answer.headers.get('content-type'), path).not.toBe('application/octet-stream');
    if (!answer.headers.get('content-type').startsWith('text/')) continue;
    for (const [name] of (await answer.text()).matchAll(ASSET)) paths.add(`assets/${name}`);
  }
  // This also shows that the search above misses no way of naming a file.
  const assets = below(join(appPath, 'dist/renderer/assets')).map((name) => `assets/${name}`);
  expect([...paths].sort()).toEqual(['', ...assets]);
});

test('the main process finds its icon and its workers, and its scripts require only Node and Electron', async () => {
  const { window } = await launchPackaged();
  const places = Object.values(placesOf(appPath, resources, [])).flat();
  const inside = [window.options.icon, ...places.filter((path) => path.startsWith(work))];
  expect(inside.filter((path) => !existsSync(path))).toEqual([]);

  const required = below(appPath)
    .filter((path) => path.endsWith('.cjs'))
    .flatMap((path) => [
      ...readFileSync(join(appPath, path), 'utf8').matchAll(/\b(?:require|import)\("(.*?)"\)/g),
    ])
    .map(([, name]) => name);
  expect(new Set(required.filter((name) => !isBuiltin(name)))).toEqual(new Set(['electron']));
});

test('the packaged app plays shipped ships on its worker threads', async () => {
  const { send, request } = await launchPackaged();
  const xml = `<scenario><requires mod="core"/><faction id="blue" player="true"/><faction id="red"/>
    <unit type="dart" faction="blue"/><unit type="wasp" faction="red" x="900"/></scenario>`;
  const started = await send('POST', 'lab', { runs: 1, firstSeed: 1, swapSides: false, scenario: { xml } });
  expect(started.status, await started.clone().text()).toBe(200);
  const { id } = await started.json();
  await vi.waitFor(async () => expect((await (await request(`api/lab/${id}`)).json()).done).toBe(1), 100_000);
});

test('the AppImage has the static runtime, which needs no libfuse 2, and keeps the sandbox', async () => {
  const { toolsets, appImage } = await getConfig(ROOT, null, null);
  expect(toolsets?.appimage).toMatch(/^[1-9]/);
  expect(appImage?.executableArgs ?? []).toEqual([]);
});

describe.skipIf(process.platform === 'win32')('the command line', () => {
  /** The package as macOS lays it out, with a folder for the asar, and Node with Electron's marks as the executable. */
  function installed() {
    const cwd = folderWith({
      'a b.xml': '<scenario><requires mod="core"/><unit type="dartt"/></scenario>',
      'electron.cjs': `process.versions.electron = '45'; process.execPath = process.env.EXECUTABLE;`,
    });
    const [executable, inside] = [join(cwd, 'app/MacOS/Sandtable'), join(cwd, 'app/Resources')];
    cpSync(join(resources, 'mods'), join(inside, 'mods'), { recursive: true });
    cpSync(appPath, join(inside, 'app.asar'), { recursive: true });
    mkdirSync(join(cwd, 'app/MacOS'));
    const script = `#!/bin/sh
      [ -n "$ELECTRON_RUN_AS_NODE" ] || exec echo window "$@"
      EXECUTABLE="$0" exec "${process.execPath}" --require "${cwd}/electron.cjs" "$@"`;
    writeFileSync(executable, script, { mode: 0o755 });
    return { cwd, executable, inside };
  }

  test.each([
    [['validate', 'a b.xml'], 1, 'did you mean "dart"?'],
    [['--no-sandbox', '--mods', '.', 'show', 'dart'], 0, '<ship id="dart"'],
    [['--version'], 0, '.'],
    [['valdate', 'x'], 2, 'did you mean "validate"?'],
  ])('of the executable runs %j, and opens no window', (args, status, words) => {
    const { cwd, executable, inside } = installed();
    let output = '';
    const spawnInstalled = (program, argv, { env }) => {
      expect(program).toBe(process.execPath);
      const result = spawnSync(executable, argv, { ...isolated({ cwd, env }), encoding: 'utf8' });
      output = result.stdout + result.stderr;
      return result;
    };
    const modules = { 'node:child_process': { spawnSync: spawnInstalled } };
    const { app } = startMain({
      appPath: join(inside, 'app.asar'),
      isPackaged: true,
      resourcesPath: inside,
      args,
      modules,
    });
    expect(output).toContain(words);
    expect(app.exit).toHaveBeenCalledExactlyOnceWith(status);
    expect(app.requestSingleInstanceLock).not.toHaveBeenCalled();
  });

  test('of macOS works through a link, and opens a file in the installed app', () => {
    const { cwd, inside } = installed();
    cpSync(join(ROOT, 'electron/bin'), join(inside, 'bin'), { recursive: true });
    symlinkSync(join(inside, 'bin/sandtable'), join(cwd, 'link'));
    const run = (...args) =>
      spawnSync('./link', args, { ...isolated({ cwd, env: { DISPLAY: 'none' } }), encoding: 'utf8' });
    expect(run('validate', 'a b.xml')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('"dart"'),
    });
    expect(run('a b.xml').stdout).toBe(`window ${join(cwd, 'a b.xml')}\n`);
  });
});

test.each([
  ['icon.png', 512],
  ['icon-mac.png', 1024],
])('%s is as large as the installers need', (name, size) => {
  const png = readFileSync(join(ROOT, 'electron', name));
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([size, size]);
});
