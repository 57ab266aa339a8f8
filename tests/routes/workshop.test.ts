import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hostWith } from './host';

const GUN = '<weapon id="gun" kind="bullet" damage="5" range="900" speed="800" reload="1"/>';

function workshopWith(files) {
  const host = hostWith({
    'mods/own/mod.xml': '<mod id="own"><requires mod="core"/></mod>',
    'mods/other/mod.xml': '<mod id="other"/>',
    'mods/other/gun.xml': GUN,
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`mods/own/${name}`, text])),
  });
  const mod = join(host.mods, 'own');
  const send = (method, path, json) => host.sendJson(method, `workshop/${path}`, { mod, ...json });
  return {
    host,
    mod,
    send,
    read: async (file) =>
      JSON.parse((await host.send(`workshop/file?${new URLSearchParams({ mod, file })}`)).text),
    check: async (edits, since = 0, open?) =>
      JSON.parse((await send('POST', 'check', { edits, since, open })).text),
  };
}

const lines = (name, head = '') =>
  `${head}<definitions>\r\n<!-- é -->\n<perk name="${name}"/>\r\n</definitions>\r`;
const LATIN = '<?xml version="1.0" encoding="windows-1252"?>';

test.each([
  ['UTF-8 with mixed line ends', (name) => Buffer.from(lines(name))],
  ['UTF-8 with a BOM', (name) => Buffer.from(lines(name, '\ufeff'))],
  ['UTF-16', (name) => Buffer.from(lines(name, '\ufeff'), 'utf16le')],
  ['big-endian UTF-16', (name) => Buffer.from(lines(name, '\ufeff'), 'utf16le').swap16()],
  [
    'a header that says UTF-16 over UTF-8',
    (name) => Buffer.from(lines(name, '<?xml version="1.0" encoding="UTF-16"?>')),
  ],
  ['windows-1252', (name) => Buffer.from(lines(name.replace('Ω', '&#937;'), LATIN), 'latin1')],
  ['an undeclared legacy encoding', (name) => Buffer.from(lines(name.replace('Ω', '&#937;')), 'latin1')],
])('an edit to %s changes no other byte', async (_, bytesOf) => {
  const { mod, read, send } = workshopWith({ 'a.xml': bytesOf('old') });
  const file = join(mod, 'a.xml');
  const { text, stamp } = await read(file);
  expect(text).toContain('<definitions>\n<!-- é -->\n<perk name="old"/>\n');
  await send('PUT', 'file', { file, stamp, text: text.replace('old', 'üΩ') });
  expect(readFileSync(file)).toEqual(bytesOf('üΩ'));
});

test("new lines end like the file's, and a change on disk is not overwritten", async () => {
  const { mod, read, send } = workshopWith({ 'a.xml': '<patch>\r\n</patch>\r\n' });
  const file = join(mod, 'a.xml');
  const { stamp } = await read(file);
  await send('PUT', 'file', { file, stamp, text: '<patch>\n\n</patch>\n' });
  expect(await send('PUT', 'file', { file, stamp, text: 'stale' })).toMatchObject({ status: 409 });
  expect(readFileSync(file, 'utf8')).toBe('<patch>\r\n\r\n</patch>\r\n');
});

test('unsaved text is checked across files, and only what changed is sent', async () => {
  const { mod, check, send } = workshopWith({
    'gun.xml': GUN,
    'turret.xml': '<turret id="top" weapon="gun"/>',
    'fight.xml':
      '<scenario spectate="true"><faction id="a"/><unit type="nope" faction="a" x="0" y="0"/></scenario>',
  });
  const file = join(mod, 'gun.xml');
  const first = await check([]);
  const second = await check([{ file, text: GUN.replace('"5"', '"7"') }], first.serial);
  expect(second.files).toBeUndefined();
  const sent = second.entries.filter((each) => !Array.isArray(each));
  expect(sent).toMatchObject([{ key: 'own:gun', value: { damage: 7 } }]);
  const renamed = GUN.replace('"gun"', '"gum"');
  const broken = expect.objectContaining({ file: join(mod, 'turret.xml'), code: 'unknown-reference' });
  expect((await check([{ file, text: renamed }])).problems).toContainEqual(broken);
  expect((await check([])).problems).not.toContainEqual(broken);
  await send('PUT', 'file', { file, text: renamed });
  expect((await check([])).problems).toContainEqual(broken);
  const fight = join(mod, 'fight.xml');
  expect((await check([], 0, fight)).problems).toContainEqual(
    expect.objectContaining({ file: fight, code: 'unknown-reference' }),
  );
});

test('files are added, renamed and deleted, and none is overwritten', async () => {
  const { mod, send } = workshopWith({ 'gun.xml': GUN });
  const file = join(mod, 'arms/new.xml');
  await send('POST', 'file', { name: 'arms\\new', text: '<patch/>' });
  expect((await send('POST', 'file', { name: 'gun.xml', text: '' })).status).toBe(409);
  expect((await send('POST', 'rename-file', { file, name: 'gun' })).status).toBe(409);
  await send('POST', 'rename-file', { file, name: 'moved' });
  const trashed = JSON.parse((await send('DELETE', 'file', { file: join(mod, 'moved.xml') })).text).file;
  expect(readFileSync(trashed, 'utf8')).toBe('<patch/>');
  expect([file, join(mod, 'moved.xml')].some(existsSync)).toBe(false);
  expect((await send('DELETE', 'file', { file: join(mod, 'mod.xml') })).text).toContain('cannot do without');
});

test('only XML files within the mod can be changed', async () => {
  const { host, mod, read, send } = workshopWith({ 'gun.xml': GUN });
  const other = join(host.mods, 'other/gun.xml');
  const outside = join(host.mods, '../outside.xml');
  writeFileSync(outside, GUN);
  symlinkSync(join(host.mods, 'other'), join(mod, 'link'), 'junction');
  expect((await read(other)).isReadOnly).toBe(true);
  for (const file of [other, outside, join(mod, 'link/gun.xml'), join(mod, 'a.txt')]) {
    expect((await send('PUT', 'file', { file, text: '' })).status).toBe(403);
    expect((await send('DELETE', 'file', { file })).status).toBe(403);
  }
  for (const name of ['../a', '/a', 'link/a', '.hidden', 'a?', 'sub/mod.xml'])
    expect((await send('POST', 'file', { name, text: '' })).status).toBeGreaterThanOrEqual(400);
  expect((await send('PUT', 'file', { mod: join(host.mods, '..'), file: outside, text: '' })).status).toBe(
    403,
  );
  expect((await host.library()).editable.toSorted()).toEqual([join(host.mods, 'other'), mod]);
  expect([other, outside].map((file) => readFileSync(file, 'utf8'))).toEqual([GUN, GUN]);
});
