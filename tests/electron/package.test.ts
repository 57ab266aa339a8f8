import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractFile, listPackage } from '@electron/asar';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folders';
import { ROOT } from './launch';

// Electron's executable holds this mark, a version, a count, and then a character for each fuse.
const FUSE_WIRE = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x08';
const FUSES = [
  ['runAsNode', '0'],
  ['cookieEncryption', '1'],
  ['nodeOptions', '0'],
  ['nodeCliInspect', '0'],
  ['asarIntegrity', '1'],
  ['onlyLoadAppFromAsar', '1'],
  ['browserProcessSnapshot', '0'],
  ['fileProtocolPrivileges', '0'],
];
const DEFAULT_FUSES = '10110001';

const below = (folder: string) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();

test('the package holds the bundles in its asar, the mods and schemas beside it, and its fuses set', () => {
  const runtime = folderWith({ electron: FUSE_WIRE + DEFAULT_FUSES, 'resources/empty': '' });
  chmodSync(join(runtime, 'electron'), 0o755);
  const out = folderWith();
  const settings = [`-c.electronDist=${runtime}`, `-c.directories.output=${out}`];
  execFileSync(
    'npx',
    ['--no', '--', 'electron-builder', '--linux', 'dir', '--x64', '-p', 'never', ...settings],
    {
      cwd: ROOT,
      env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
      encoding: 'utf8',
    },
  );

  const resources = join(out, 'linux-unpacked/resources');
  const asar = join(resources, 'app.asar');
  const bundles = below(join(ROOT, 'dist')).filter((path) => !path.startsWith('cli'));
  expect(listPackage(asar, { isPack: false }).sort()).toEqual(
    ['/dist', ...bundles.map((path) => `/dist/${path}`), '/package.json'].sort(),
  );
  const { main } = JSON.parse(extractFile(asar, 'package.json').toString());
  expect(extractFile(asar, main).equals(readFileSync(join(ROOT, 'dist/electron/main.cjs')))).toBe(true);
  for (const folder of ['mods', 'schemas'])
    expect(below(join(resources, folder))).toEqual(below(join(ROOT, folder)));

  const wire = readFileSync(join(out, 'linux-unpacked/sandtable'), 'latin1').slice(FUSE_WIRE.length);
  expect(FUSES.map(([name], index) => [name, wire[index]])).toEqual(FUSES);
});
