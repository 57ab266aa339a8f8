import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { startServer } from '../cli/server';
import { folderWith } from '../support/folders';
import { hostWith } from './host';

const MODS = Object.fromEntries(['a', 'b', 'c'].map((id) => [`mods/${id}/mod.xml`, `<mod id="${id}"/>`]));
const ARRANGED = '{"order":["core","veterans","c","b","a"],"disabled":["b"]}';

test.each([
  ['UTF-8', (text) => `\uFEFF${text}`],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
])('stored files are read in %s with a byte order mark', async (_, saved) => {
  const { library, send } = hostWith({
    ...MODS,
    'mods.json': saved(ARRANGED),
    'preferences.json': saved('{"muted":true}'),
  });
  expect((await library()).arrangement).toEqual(JSON.parse(ARRANGED));
  expect(JSON.parse((await send('preferences')).text).muted).toBe(true);
});

test('a damaged file is told of, and a copy of it outlasts the next change', async () => {
  const damaged = {
    'mods.json': ARRANGED.slice(0, -3),
    'preferences.json': '{"muted":true,}',
    'recent.json': '["a',
  };
  const { library, send, sendJson, mods } = hostWith({ ...MODS, ...damaged, 'mods/a/s.xml': '<scenario/>' });
  expect((await library()).unloadedDiagnostics).toMatchObject([
    { message: expect.stringContaining('mods.json is damaged') },
  ]);
  expect((await send('preferences')).text).toContain('preferences.json is damaged');

  await sendJson('POST', 'mods/new', { name: 'd' });
  await sendJson('PATCH', 'preferences', { muted: false });
  await send(`file?${new URLSearchParams({ path: join(mods, 'a/s.xml') })}`);
  const home = dirname(mods);
  const copies = readdirSync(home).filter((name) => name.includes('.damaged-'));
  expect(copies.map((name) => readFileSync(join(home, name), 'utf8'))).toEqual(Object.values(damaged));
  expect((await library()).unloadedDiagnostics).toEqual([]);
});

test('what is away for a while keeps its place among the mods and the recent files', async () => {
  const scenarios = { 'mods/a/s.xml': '<scenario/>', 'mods/c/s.xml': '<scenario/>' };
  const { library, send, sendJson, mods } = hostWith({ ...MODS, ...scenarios, 'mods.json': ARRANGED });
  const open = (path) => send(`file?${new URLSearchParams({ path })}`);
  const [first, second] = ['c', 'a'].map((id) => join(mods, id, 's.xml'));
  await open(first);
  renameSync(join(mods, 'c'), join(mods, '../away'));
  await open(second);
  await sendJson('POST', 'mods/new', { name: 'd' });
  renameSync(join(mods, '../away'), join(mods, 'c'));
  expect((await library()).arrangement.order).toEqual(['core', 'veterans', 'c', 'b', 'a', 'd']);
  expect(JSON.parse((await send('session')).text).recent).toEqual([second, first]);
});

async function twoServers(files) {
  const cwd = folderWith(files);
  const start = () => startServer(['serve', '--no-open'], { cwd, env: { SANDTABLE_HOME: cwd } });
  return { cwd, servers: await Promise.all([start(), start()]) };
}

test('of two servers that save one file at once, one is told of the other', async () => {
  const { cwd, servers } = await twoServers({ 's.xml': '<scenario/>' });
  const path = join(cwd, 's.xml');
  for (let round = 1; round <= 10; round++) {
    const { stamp } = JSON.parse((await servers[0].get('stamp', path)).text);
    const texts = servers.map((_, i) => `<scenario seed="${i}"/>${' '.repeat(round * 1000)}`);
    const answers = await Promise.all(servers.map(({ put }, i) => put({ path, text: texts[i], stamp })));
    const statuses = answers.map(({ status }) => status);
    expect(statuses.toSorted()).toEqual([200, 409]);
    expect(readFileSync(path, 'utf8')).toBe(texts[statuses.indexOf(200)]);
  }
});

test("two servers keep each other's changes to the settings, the mods and the recent files", async () => {
  const ids = ['m0', 'm1', 'm2', 'm3', 'm4', 'm5'];
  const files = ids.flatMap((id) => [
    [`mods/${id}/mod.xml`, `<mod id="${id}"/>`],
    [`${id}.xml`, '<scenario/>'],
  ]);
  const { cwd, servers } = await twoServers({
    ...Object.fromEntries(files),
    'preferences.json': '{"later":1}',
  });
  await Promise.all(
    ids.flatMap((id, i) => {
      const { send, get } = servers[i % 2];
      const patch = (route, json) =>
        send(`api/${route}`, {
          method: 'PATCH',
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify(json),
        });
      return [
        patch('preferences', { keys: { [id]: ['K'] } }),
        patch('mods/arrangement', { id, isEnabled: false }),
        get('file', join(cwd, `${id}.xml`)),
      ];
    }),
  );
  const stored = (name) => JSON.parse(readFileSync(join(cwd, name), 'utf8'));
  expect(stored('recent.json')).toHaveLength(ids.length);
  expect(stored('preferences.json')).toEqual({
    later: 1,
    keys: Object.fromEntries(ids.map((id) => [id, ['K']])),
  });
  expect(stored('mods.json').disabled.sort()).toEqual([...ids, 'veterans']);
});
