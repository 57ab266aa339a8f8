import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { installMod } from '../../host/mods/install';
import { Watcher } from '../../host/mods/watcher';
import { zipSource } from '../../host/mods/zip';
import { placesOf } from '../../host/places';
import { Refusal } from '../../host/refusal';
import { folderWith } from '../support/folders';
import { zipOf } from '../support/zip';
import { hostWith } from './host';

/** The paths that are being watched. As on Windows, a watch in a folder keeps that from being moved. */
const watches = vi.hoisted(() => new Map<object, string>());
vi.mock('chokidar', async (original) => {
  const real = await original<typeof import('chokidar')>();
  const watch: typeof real.watch = (path, options) => {
    const watcher = real.watch(path, options);
    const close = watcher.close.bind(watcher);
    watches.set(watcher, String(path));
    watcher.close = () => close().then(() => void watches.delete(watcher));
    return watcher;
  };
  return { ...real, watch };
});
const isWatched = (folder) => [...watches.values()].some((path) => (path + sep).startsWith(folder + sep));
vi.mock('node:fs/promises', async (original) => {
  const real = await original<typeof import('node:fs/promises')>();
  const refusal = Object.assign(new Error('EPERM'), { code: 'EPERM', syscall: 'rename' });
  return {
    ...real,
    rename: (from, to) => (isWatched(from) ? Promise.reject(refusal) : real.rename(from, to)),
  };
});

const raiders = (version) =>
  zipOf(
    { 'mod.xml': `<mod id="raiders" version="${version}"/>`, 'ships.xml': '<ship id="scout"/>' },
    { level: 0 },
  );

function flipped(zip, byte = zip.indexOf('scout'), bit = 0) {
  const copy = Buffer.from(zip);
  copy[byte] ^= 1 << bit;
  return copy;
}

test('a damaged zip does not replace a good one, and a replaced one goes to the trash', async () => {
  const [old, newer] = [raiders('1.0.0'), raiders('2.0.0')];
  const { install, mods } = hostWith({ 'mods/raiders.zip': old });
  expect(await install(flipped(newer), '?replace=yes')).toEqual({
    status: 400,
    text: 'cannot read ships.xml: the zip is damaged',
  });
  expect(readFileSync(join(mods, 'raiders.zip'))).toEqual(old);
  expect((await install(newer, '?replace=yes')).status).toBe(200);
  const [time] = readdirSync(join(mods, '.trash'));
  expect(readFileSync(join(mods, '.trash', time, 'raiders.zip'))).toEqual(old);
});

test('whichever bit of a zip is flipped, it is refused or holds the same files', async () => {
  const zip = raiders('1.0.0');
  vi.stubEnv('SANDTABLE_HOME', folderWith());
  const places = placesOf('.', '.', []);
  // A namesake makes a sound zip end in a conflict, so nothing is written.
  const shipped = [{ manifest: { id: 'raiders' }, location: join(places.shippedMods, 'raiders') }];
  let accepted = 0;
  for (let bit = 0; bit < zip.length * 8; bit++) {
    const bytes = flipped(zip, bit >> 3, bit & 7);
    const refusal = await installMod(bytes, places, shipped, false).catch((cause) => cause);
    expect(refusal).toBeInstanceOf(Refusal);
    if (refusal.kind !== 'conflict') continue;
    accepted++;
    const modSource = await zipSource('zip', bytes);
    const texts = modSource
      .list(/./)
      .files.map((file) => [basename(file), new Uint8Array(modSource.read(file))]);
    expect(Object.fromEntries(texts), `bit ${bit}`).toEqual(unzipSync(zip));
  }
  expect(accepted).toBeGreaterThan(0);
});

test("a damaged zip's error ends when a good one takes its place", async () => {
  const zip = raiders('1.0.0');
  const { install, library } = hostWith({ 'mods/raiders.zip': flipped(zip) });
  expect((await library()).diagnostics).toMatchObject([{ code: 'unreadable' }]);
  await install(zip, '?replace=yes');
  expect((await library()).diagnostics).toEqual([]);
});

test('a mod that was disabled and uninstalled is on when it comes back', async () => {
  const zip = raiders('1.0.0');
  const { install, library, sendJson, mods } = hostWith({
    'mods/raiders.zip': zip,
    'mods.json': '{"order":["core","raiders"],"disabled":["raiders"]}',
  });
  await install(zip, '?replace=yes');
  expect((await library()).catalog.active).toEqual(['core']);
  await sendJson('POST', 'mods/uninstall', { id: 'raiders' });
  writeFileSync(join(mods, 'raiders.zip'), zip);
  expect((await library()).catalog.active).toEqual(['core', 'raiders']);
});

test("a mod's watches are let go when it is uninstalled or disabled", async () => {
  const { library, send, sendJson, mods } = hostWith({
    'mods/a/mod.xml': '<mod id="a"/>',
    'mods/a/scenarios/s.xml': '<scenario/>',
    'mods/b/mod.xml': '<mod id="b"/>',
  });
  await library();
  await send(`file?${new URLSearchParams({ path: join(mods, 'a/scenarios/s.xml') })}`);
  expect(['a', 'b'].map((id) => isWatched(join(mods, id)))).toEqual([true, true]);
  expect((await sendJson('POST', 'mods/uninstall', { id: 'a' })).status).toBe(200);
  await sendJson('PATCH', 'mods/arrangement', { id: 'b', isEnabled: false });
  await library();
  expect(['a', 'b', ''].map((id) => isWatched(join(mods, id)))).toEqual([false, false, true]);
});

test("a mod's watch is let go when its folder is moved away by hand", async () => {
  const root = folderWith({ 'a/mod.xml': '<mod id="a"/>' });
  const watcher = new Watcher();
  onTestFinished(() => watcher.close());
  watcher.addRoot(root);
  watcher.add(join(root, 'a'));
  await vi.waitUntil(() => watcher.isReady, 60_000);
  renameSync(join(root, 'a'), join(root, '.a'));
  await expect.poll(() => isWatched(join(root, 'a')), { timeout: 20_000 }).toBe(false);
});
