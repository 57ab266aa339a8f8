import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { BIN, isolated } from './support/cli';
import { folderWith } from './support/folders';
import { writeText } from '../host/text-files';

/** What goes wrong on Windows. It is put into both of Node's interfaces, whichever the code uses. */
const windows = vi.hoisted(() => ({ scans: 0, root: '' }));
const refusal = (syscall) => Object.assign(new Error('EPERM'), { code: 'EPERM', syscall });
vi.mock('node:fs/promises', async (original) => {
  const real = await original<typeof import('node:fs/promises')>();
  return {
    ...real,
    rename: (from, to) => (windows.scans-- > 0 ? Promise.reject(refusal('rename')) : real.rename(from, to)),
    mkdir: (path, options) =>
      path === windows.root ? Promise.reject(refusal('mkdir')) : real.mkdir(path, options),
  };
});
afterEach(() => {
  Object.assign(windows, { scans: 0, root: '' });
  vi.restoreAllMocks();
});

test('a write waits for a virus scanner to let go of the file', async () => {
  const fs = createRequire(import.meta.url)('node:fs');
  const { rename } = fs;
  vi.spyOn(fs, 'rename').mockImplementation((from, to, done) =>
    windows.scans-- > 0 ? done(refusal('rename')) : rename(from, to, done),
  );
  const folder = folderWith({ 'a.xml': 'old' });
  windows.scans = 3;
  await writeText(join(folder, 'a.xml'), 'new');
  expect(windows.scans).toBe(-1);
  expect([readdirSync(folder), readFileSync(join(folder, 'a.xml'), 'utf8')]).toEqual([['a.xml'], 'new']);
});

test("a file can be written at a drive's root", async () => {
  windows.root = folderWith();
  await writeText(join(windows.root, 'a.xml'), 'new');
  expect(readFileSync(join(windows.root, 'a.xml'), 'utf8')).toBe('new');
});

test.skipIf(process.platform === 'win32')('a write goes through a link, and keeps the mode', async () => {
  const folder = folderWith({ 'a.xml': 'old' });
  const [file, link] = [join(folder, 'a.xml'), join(folder, 'link.xml')];
  chmodSync(file, 0o660);
  symlinkSync(file, link);
  await writeText(link, 'new');
  expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777, lstatSync(link).isSymbolicLink()]).toEqual(
    ['new', 0o660, true],
  );
});

/** Runs a script in a folder that is a small disk of its own, which no other process sees. */
function onSmallDisk(script) {
  const cwd = folderWith();
  const start = `mount -t tmpfs -o size=64k disk "$PWD" && cd "$PWD" || exit 99; sandtable() { "$0" "$BIN" "$@"; }`;
  const options = { ...isolated({ cwd, env: { BIN } }), encoding: 'utf8' } as const;
  return spawnSync(
    'unshare',
    ['--map-root-user', '--mount', 'sh', '-c', `${start}; ${script}`, process.execPath],
    options,
  );
}

const CAN_MOUNT =
  spawnSync('unshare', ['--map-root-user', '--mount', 'mount', '-t', 'tmpfs', 'disk', import.meta.dirname])
    .status === 0;

test.skipIf(!CAN_MOUNT).each([
  ['full', 'head -c 56k /dev/zero > filler'],
  ['read-only', 'touch filler; mount -o remount,ro,bind "$PWD"'],
])('a disk that is %s is named, and keeps the old file and nothing else', (cause, spoil) => {
  const { stdout, stderr } = onSmallDisk(
    `echo old > a.xml; ${spoil}; sandtable skirmish --points 30000 --out a.xml --force; sandtable new m; cat a.xml; ls -A`,
  );
  expect(stderr).toMatch(new RegExp(`^(sandtable: cannot write \\S+: the disk is ${cause}\n){2}$`));
  expect(stdout).toBe('old\na.xml\nfiller\n');
});

test.skipIf(!CAN_MOUNT)('a read-only file is not replaced', () => {
  // Permissions do not bind root, so the program runs as another user.
  const { stdout, stderr } = onSmallDisk(
    'echo old > a.xml; chmod 444 a.xml; unshare --user "$0" "$BIN" bounty --out a.xml --force; cat a.xml',
  );
  expect([stdout, stderr]).toEqual(['old\n', 'sandtable: cannot write a.xml: permission is denied\n']);
});
