import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Recording } from '../../core/replay/recording';
import { saveReplay } from '../../core/replay/replay-file';
import { Chronicler } from '../../core/report/chronicle/chronicler';
import { battleOf, lasting, unit } from '../support/battle';
import { hostWith } from './host';

test('saves are listed, read and deleted, and nothing outside their folder is', async () => {
  const host = hostWith({ 'mods/other.battle': '{}' });
  const query = (path) => new URLSearchParams({ path });
  expect((await host.sendJson('PUT', 'saves', { name: 'größe.quick.battle', text: '{"a":1}' })).status).toBe(
    200,
  );
  for (const name of ['../up.battle', 'a/b.replay', 'notes.txt'])
    expect((await host.sendJson('PUT', 'saves', { name, text: '' })).status).toBe(400);
  const { saves } = JSON.parse((await host.send('saves')).text);
  expect(saves).toMatchObject([{ name: 'größe.quick.battle', bytes: 7, isKept: true }]);
  expect(JSON.parse((await host.send(`file?${query(saves[0].path)}`)).text).text).toBe('{"a":1}');

  const other = join(host.mods, 'other.battle');
  expect((await host.send(`saves?${query(other)}`, { method: 'DELETE' })).status).toBe(404);
  await host.send(`saves?${query(saves[0].path)}`, { method: 'DELETE' });
  expect([existsSync(other), existsSync(saves[0].path)]).toEqual([true, false]);
});

test('a deleted save goes to the trash, and comes back unless a newer one has its name', async () => {
  const host = hostWith({});
  const put = (text) => host.sendJson('PUT', 'saves', { name: 'a.battle', text });
  const listed = async () => JSON.parse((await host.send('saves')).text).saves;
  await put('old');
  const [{ path }] = await listed();
  const remove = () => host.send(`saves?${new URLSearchParams({ path })}`, { method: 'DELETE' });
  const restore = async () => (await host.sendJson('POST', 'saves/restore', { path })).status;
  expect(await restore()).toBe(404);
  expect(readFileSync(JSON.parse((await remove()).text).place, 'utf8')).toBe('old');
  expect(await listed()).toEqual([]);
  expect([await restore(), readFileSync(path, 'utf8')]).toEqual([200, 'old']);
  const { place } = JSON.parse((await remove()).text);
  await put('new');
  expect([await restore(), readFileSync(path, 'utf8'), readFileSync(place, 'utf8')]).toEqual([
    409,
    'new',
    'old',
  ]);
});

test('a save tells its title, time and state, and tells them anew once it has changed', async () => {
  const host = hostWith({});
  const glanceAt = async (name, text) => {
    await host.sendJson('PUT', 'saves', { name, text });
    const { path } = JSON.parse((await host.send('saves')).text).saves.find((each) => each.name === name);
    return JSON.parse((await host.send(`saves/glance?${new URLSearchParams({ path })}`)).text);
  };
  const { battle } = battleOf(unit('buoy blue') + lasting(3), '', { root: 'name="Vigil"' });
  const recording = new Recording(new Chronicler(battle));
  while (recording.tick < 30) recording.step();
  expect(await glanceAt('a.battle', recording.chronicler.save())).toEqual({
    title: 'Vigil',
    seconds: 1,
    outcome: null,
  });
  while (!recording.isOver) recording.step();
  expect(await glanceAt('a.replay', saveReplay(recording))).toEqual({
    title: 'Vigil',
    seconds: 3,
    outcome: 'victory',
  });
  expect(await glanceAt('a.battle', '{')).toEqual({ fault: expect.stringContaining('cut short') });
});
