import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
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
