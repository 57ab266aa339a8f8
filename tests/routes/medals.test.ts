import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { hostWith } from './host';

const FROZEN = readFileSync(join(import.meta.dirname, '../formats/medals-1/medals.json'), 'utf8');
const BRONZE = { medal: 'bronze', score: 900, seconds: 200 };

const win = (host, key, earned = BRONZE) => host.sendJson('POST', 'medals', { key, earned });
const read = async (host) => JSON.parse((await host.send('medals')).text);

test('the frozen sample opens whole, and a victory changes only what it betters', async () => {
  const host = hostWith({ 'medals.json': FROZEN });
  expect(await read(host)).toEqual({ bests: JSON.parse(FROZEN) });
  await win(host, 'core/scenarios/the-veil.xml');
  expect((await read(host)).bests).toEqual({
    ...JSON.parse(FROZEN),
    'core/scenarios/the-veil.xml': { medal: 'silver', score: 900, seconds: 141.2 },
  });
});

test("two windows keep each other's medals", async () => {
  const one = hostWith();
  const other = hostWith({}, dirname(one.mods));
  await Promise.all([win(one, 'a/one.xml'), win(other, 'a/other.xml')]);
  expect((await read(one)).bests).toEqual({ 'a/one.xml': BRONZE, 'a/other.xml': BRONZE });
});

test('a damaged file is reported, and copied before it is replaced', async () => {
  const host = hostWith({ 'medals.json': FROZEN.slice(0, 70) });
  const home = dirname(host.mods);
  expect(await read(host)).toEqual({ bests: {}, fault: expect.stringContaining('medals.json is damaged') });
  await win(host, 'a/one.xml');
  const copy = readdirSync(home).find((name) => name.startsWith('medals.json.damaged-'));
  expect(readFileSync(join(home, copy), 'utf8')).toBe(FROZEN.slice(0, 70));
  expect(await read(host)).toEqual({ bests: { 'a/one.xml': BRONZE } });
});

test('a medal that does not exist is refused', async () => {
  expect((await win(hostWith(), 'a/one.xml', { ...BRONZE, medal: 'tin' })).status).toBe(400);
});

test('a card has the key of its medals, and its difficulty however that is typed', async () => {
  const { scenarios } = await hostWith({
    'mods/a/mod.xml': '<mod id="a"/>',
    'mods/a/deep/one.xml': '<scenario difficulty=" Hard"/>',
    'mods/a/other.xml': '<scenario difficulty="fiendish"/>',
  }).library();
  expect(scenarios.filter(({ mod }) => mod === 'a').map(({ key, difficulty }) => [key, difficulty])).toEqual([
    ['a/deep/one.xml', 'hard'],
    ['a/other.xml', undefined],
  ]);
});
