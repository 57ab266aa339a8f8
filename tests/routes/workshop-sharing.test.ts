import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createHandler } from '../../host/handler';
import { placesOf } from '../../host/places';
import { openSession } from '../../host/session';
import { hostWith } from './host';

const ROOT = join(import.meta.dirname, '../..');

test('of two servers that save one file at once, one is told of the conflict', async () => {
  const host = hostWith({ 'mods/own/mod.xml': '<mod id="own"/>', 'mods/own/a.xml': '<patch/>' });
  const session = openSession(placesOf(ROOT, ROOT, []), { reveal: () => Promise.resolve() });
  onTestFinished(() => session.watcher.close());
  const [mod, file] = [join(host.mods, 'own'), join(host.mods, 'own/a.xml')];
  const { stamp } = JSON.parse((await host.send(`workshop/file?${new URLSearchParams({ mod, file })}`)).text);
  const saving = (text) => ({
    method: 'PUT',
    body: JSON.stringify({ mod, file, text, stamp }),
    headers: { 'content-type': 'application/json' },
  });
  const answers = await Promise.all([
    host.send('workshop/file', saving('one')),
    createHandler(session)(new Request('app://sandtable/api/workshop/file', saving('other'))),
  ]);
  const statuses = answers.map(({ status }) => status);
  expect(statuses.toSorted()).toEqual([200, 409]);
  expect(readFileSync(file, 'utf8')).toBe(['one', 'other'][statuses.indexOf(200)]);
});

test("two windows that work on different mods are each told what lies under their own mod's patch", async () => {
  const host = hostWith({
    'mods.json': '{ "order": [], "disabled": ["a", "b"] }',
    'mods/a/mod.xml': '<mod id="a"><requires mod="core"/></mod>',
    'mods/a/ships.xml': '<ship id="skiff" cost="5"/>',
    'mods/a/patches.xml': '<patch><ship id="skiff" cost="7"/></patch>',
    'mods/b/mod.xml': '<mod id="b"/>',
  });
  for (const id of ['a', 'b'])
    await host.sendJson('POST', 'workshop/check', { mod: join(host.mods, id), edits: [], since: 0 });
  const { text } = await host.sendJson('POST', 'workshop/underneath', {
    mod: 'a',
    space: 'ship',
    key: 'a:skiff',
  });
  expect(JSON.parse(text)).toMatchObject({ under: { cost: 5 } });
});

test("opening a mod's scenario leaves the load order as it was", async () => {
  const host = hostWith({
    'mods/a/mod.xml': '<mod id="a"/>',
    'mods/b/mod.xml': '<mod id="b"/>',
    'mods/b/fight.xml': '<scenario/>',
  });
  const { order } = (await host.library()).arrangement;
  await host.send(`library?${new URLSearchParams({ scenario: join(host.mods, 'b/fight.xml') })}`);
  expect((await host.library()).arrangement.order).toEqual(order);
});
