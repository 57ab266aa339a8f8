import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { zipOf } from '../e2e/zip';
import { hostWith } from './host';

const manifest = (id: string, version = '1.0.0') => `<mod id="${id}" version="${version}"/>`;

test.each([
  ['is no zip', Buffer.from('hello'), 'not a zip'],
  ['holds no mod', zipOf({ 'notes.txt': 'hello' }), 'no mod.xml'],
  ['has a torn mod.xml', zipOf({ 'mod.xml': '<mod id="a"' }), 'mod.xml, line 1'],
  ['has a path for an id', zipOf({ 'mod.xml': manifest('../a') }), 'mod.xml, line 1'],
  ['reaches out of itself', zipOf({ 'mod.xml': manifest('a'), '../b.xml': '' }), 'outside the mod'],
])('a file that %s is not installed', async (_, bytes, cause) => {
  const { install, mods } = hostWith();
  const { status, text } = await install(bytes);
  expect([400, 403]).toContain(status);
  expect(text).toContain(cause);
  expect(readdirSync(mods)).toEqual([]);
});

test("a mod's folder is never replaced by a zip", async () => {
  const { install, mods } = hostWith({ 'mods/work/mod.xml': manifest('raiders') });
  const answer = await install(zipOf({ 'mod.xml': manifest('raiders', '2.0.0') }), '?replace=yes');
  expect(answer).toEqual({ status: 400, text: expect.stringContaining('already holds the mod raiders') });
  expect(readdirSync(mods)).toEqual(['work']);
});

test('an installed zip is replaced, under its own name, only when the user agrees', async () => {
  const [first, second] = ['1.0.0', '2.0.0'].map((version) =>
    zipOf({ 'mod.xml': manifest('raiders', version) }),
  );
  const { install, mods } = hostWith({ 'mods/download.zip': first });
  expect(await install(second)).toEqual({ status: 409, text: expect.stringMatching(/1\.0\.0.*2\.0\.0/) });
  expect(readFileSync(join(mods, 'download.zip'))).toEqual(first);
  expect((await install(second, '?replace=yes')).status).toBe(200);
  expect(readFileSync(join(mods, 'download.zip'))).toEqual(second);
  expect(readdirSync(mods)).toEqual(['.trash', 'download.zip']);
});

test('a new mod comes last, and one that is away stays disabled', async () => {
  const { install, library, sendJson, mods } = hostWith({ 'mods/zeta/mod.xml': manifest('zeta') });
  await install(zipOf({ 'mod.xml': manifest('alpha') }));
  expect((await library()).catalog.active).toEqual(['core', 'zeta', 'alpha']);

  await sendJson('PATCH', 'mods/arrangement', { id: 'away', isEnabled: false });
  await sendJson('PATCH', 'mods/arrangement', { id: 'alpha', to: 1 });
  writeFileSync(join(mods, 'away.zip'), zipOf({ 'mod.xml': manifest('away') }));
  expect((await library()).arrangement.disabled).toEqual(['veterans', 'away']);
});

test('a shipped mod that builds on another is off until the user turns it on', async () => {
  const { library, sendJson } = hostWith();
  expect((await library()).catalog.active).toEqual(['core']);
  await sendJson('PATCH', 'mods/arrangement', { id: 'veterans', isEnabled: true });
  expect((await library()).catalog.active).toEqual(['core', 'veterans']);
});

test("a mod's folder is shown, or the folder that holds its zip", async () => {
  const { sendJson, revealed, mods } = hostWith({
    'mods/a/mod.xml': manifest('a'),
    'mods/b.zip': zipOf({ 'mod.xml': manifest('b') }),
  });
  for (const id of ['a', 'b', undefined]) await sendJson('POST', 'mods/reveal', { id });
  expect((await sendJson('POST', 'mods/reveal', { id: 'c' })).status).toBe(404);
  expect(revealed).toEqual([join(mods, 'a'), mods, mods]);
});

test("only a mod's own pictures are served", async () => {
  const { send, library, mods } = hostWith({
    'mods/a/mod.xml': manifest('a'),
    'mods/a/art/hull.svg': '<svg/>',
    'mods/outside.svg': 'private',
  });
  const outside = join(mods, 'outside.svg');
  const image = (path: string) => send(`image?${new URLSearchParams({ image: path })}`);
  symlinkSync(outside, join(mods, 'a/link.svg'));
  await library();
  expect(await image('a/Art/Hull.svg')).toEqual({ status: 200, text: '<svg/>' });
  for (const path of [
    'a/../outside.svg',
    'a/art\\..\\..\\outside.svg',
    '../mods/outside.svg',
    `a/${outside}`,
    outside,
    'a/link.svg',
    'a/mod.xml',
  ])
    expect((await image(path)).status, path).toBe(404);

  rmSync(join(mods, 'a/art/hull.svg'));
  symlinkSync(outside, join(mods, 'a/art/hull.svg'));
  expect((await image('a/art/hull.svg')).status).toBe(403);
});

test('progress is told while a large mod is read, and withdrawn after', async () => {
  const files = Array.from({ length: 30 }, (_, i) => [
    `mods/a/${i}.xml`,
    `<scenery id="r${i}"/>${' '.repeat(70_000)}`,
  ]);
  const { send, library } = hostWith({ 'mods/a/mod.xml': manifest('a'), ...Object.fromEntries(files) });
  const after = async (serial: number) => JSON.parse((await send(`news?after=${serial}`)).text);
  const loading = library();
  let bulletin = await after(0);
  while (!bulletin.progress) bulletin = await after(bulletin.serial);
  expect(bulletin.progress.done).toBeLessThan(bulletin.progress.total);
  await loading;
  expect((await after(-1)).progress).toBeUndefined();
});

test('an uninstalled mod is kept whole in the trash, and a shipped one stays', async () => {
  const { sendJson, library, mods } = hostWith({
    'mods/work/mod.xml': manifest('raiders'),
    'mods/work/notes.txt': 'Mine',
  });
  expect((await library()).removable).toEqual([join(mods, 'work')]);
  const { place } = JSON.parse((await sendJson('POST', 'mods/uninstall', { id: 'raiders' })).text);
  expect(readFileSync(join(place, 'notes.txt'), 'utf8')).toBe('Mine');
  expect((await library()).catalog.active).not.toContain('raiders');
  expect((await sendJson('POST', 'mods/uninstall', { id: 'core' })).text).toContain(
    'not in your mods folder',
  );
});

test("one of the user's mods is packed, unless it has an error", async () => {
  const { sendJson, mods } = hostWith({
    'mods/sound/mod.xml': manifest('sound'),
    'mods/sound/notes.txt': 'Mine',
    'mods/torn/mod.xml': manifest('torn'),
    'mods/torn/a.xml': '<definitions>\n<shop id="a"/></definitions>',
  });
  const pack = (folder) => sendJson('POST', 'mods/pack', { folder: join(mods, folder) });
  expect(await pack('sound')).toEqual({ status: 200, text: expect.stringMatching(/^PK[^]*notes\.txt/) });
  expect((await pack('torn')).text).toContain(
    `1 error, so it was not packed. ${join('torn', 'a.xml')}, line 2`,
  );
  expect((await pack('..')).status).toBe(403);
});
