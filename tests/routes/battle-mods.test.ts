import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DUEL_XML, installed } from '../support/duel-mods';
import { hostWith } from './host';

const answerTo = async (host, path, json) => JSON.parse((await host.sendJson('POST', path, json)).text);
const healthOfFoe = ({ entries }) => entries.find(({ key }) => key === 'duel:foe').value.sections[0].health;

test('a battle leaves out, whole, each enabled mod that brings an error, wherever that shows', async () => {
  const host = hostWith(installed('duel', 'heir', 'sly', 'torn'));
  const file = join(host.mods, 'duel/duel.xml');
  const { catalog, leftOut, fault } = await answerTo(host, 'battle-mods', { file, known: [] });
  expect([catalog.active, leftOut, fault]).toEqual([['duel', 'core'], ['heir', 'sly', 'torn'], undefined]);
  expect(healthOfFoe(catalog)).toBe(100);
});

test('the mods that are generated from do not depend on the open scenario, and are sent only if they are news', async () => {
  const host = hostWith({
    ...installed('duel', 'tweak'),
    'mods.json': '{"order":[],"disabled":["duel","tweak"]}',
  });
  expect((await answerTo(host, 'battle-mods', { known: ['duel', 'core'] })).catalog.active).toEqual(['core']);
  expect(await answerTo(host, 'battle-mods', { known: ['core'] })).toEqual({ leftOut: [] });
});

test('neither the editor, the gallery nor the lab plays a scenario whose own mod has an error', async () => {
  const host = hostWith({ ...installed('duel', 'torn'), 'mods/torn/fight.xml': DUEL_XML });
  const file = join(host.mods, 'torn/fight.xml');
  const cause = expect.stringContaining('The mod torn has an error in torn.xml, line 1');
  await host.library();
  expect(JSON.parse((await host.send(`glance?file=${file}`)).text).firstError).toEqual(cause);
  expect((await answerTo(host, 'battle-mods', { file, known: [] })).fault).toEqual(cause);
  const study = { runs: 1, firstSeed: 1, swapSides: false, scenario: { file, xml: DUEL_XML } };
  expect(await host.sendJson('POST', 'lab', study)).toEqual({ status: 400, text: cause });
});

test("the workshop's test follows the same rule, with the unsaved text", async () => {
  const host = hostWith(installed('duel', 'torn'));
  const ask = (mod, edits = []) =>
    answerTo(host, 'workshop/test-mods', { mod: join(host.mods, mod), edits, known: [] });
  const other = await ask('duel');
  expect([other.leftOut, healthOfFoe(other.catalog)]).toEqual([['torn'], 100]);
  expect((await ask('torn')).fault).toContain('The mod torn has an error');
  const mended = await ask('torn', [{ file: join(host.mods, 'torn/torn.xml'), text: '<definitions/>' }]);
  expect([mended.leftOut, healthOfFoe(mended.catalog)]).toEqual([[], 9000]);
});
