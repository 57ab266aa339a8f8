import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { boatsMod } from '../support/priced-mod';
import { hostWith } from './host';
import { progressOf } from './study';

test('a zip gets a patch in a mod of its own, and a file that changed meanwhile is left alone', async () => {
  const zipped = Object.entries(boatsMod('boats', '<ship id="twin" extends="boat" cost="200"/>'));
  const own = '<ship id="mine" extends="boat" cost="50"/>';
  const host = hostWith({
    'mods.json': '{"order":["core"],"disabled":["core"]}',
    'mods/boats.zip': zipSync(Object.fromEntries(zipped.map(([name, text]) => [name, strToU8(text)]))),
    'mods/own/mod.xml': '<mod id="own"><requires mod="boats"/></mod>',
    'mods/own/a.xml': own,
  });
  const terms = { ships: ['boats:twin', 'own:mine'], runs: 60, firstSeed: 1 };
  const { id } = JSON.parse((await host.sendJson('POST', 'lab/prices', terms)).text);
  await vi.waitFor(async () => expect(await progressOf(host, id)).toHaveProperty('pricing'), 60_000);
  const [mine, twin] = (await progressOf(host, id)).pricing.prices;
  const write = (keys) => host.sendJson('POST', `lab/${id}/costs`, { keys, isPreview: false });
  const read = (path) => readFileSync(join(host.mods, path), 'utf8');

  writeFileSync(join(host.mods, 'own/a.xml'), `${own}\n`);
  expect((await write(terms.ships)).text).toContain('has changed since');
  expect(read('own/a.xml')).toBe(`${own}\n`);
  expect(() => read('boats-costs/mod.xml')).toThrow();

  writeFileSync(join(host.mods, 'own/a.xml'), own);
  expect(JSON.parse((await write(['boats:twin'])).text).patchMods).toEqual(['boats-costs']);
  expect(JSON.parse((await write(['own:mine'])).text)).toMatchObject({
    patchMods: [],
    changed: [{ key: 'own:mine' }],
  });
  expect(read('own/a.xml')).toBe(own.replace('50', mine.fair));
  const { entries } = (await host.library()).catalog;
  expect(entries.find(({ key }) => key === 'boats:twin').value.cost).toBe(twin.fair);
});
