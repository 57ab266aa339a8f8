// Stands in for a later release, which has more columns, attributes and child elements than this one.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { loadReplay } from '../core/replay/replay-file';
import { Chronicler } from '../core/report/chronicle/chronicler';
import { hashBattle } from '../core/sim/save';
import { startBattle } from '../core/sim/start';
import { withTodaysColumns } from './support/stored';

vi.mock('../core/sim/columns', async (original) => {
  const { COLUMNS } = await original();
  const { withDefault } = await import('../core/sim/table');
  const units = { ...COLUMNS.units, heat: Float64Array, fit: withDefault(Int32Array, -1) };
  return { COLUMNS: { ...COLUMNS, units } };
});

vi.mock('../core/content/definitions/weapon', async (original) => {
  const module = await original();
  const { element, many, one, quantity } = await import('../core/content/fields/declare');
  const primer = element('primer', 'A primer.', { metres: quantity('m', 0, 100).default(5) });
  const added = { blast: quantity('m', 0, 100).default(7), primer: one(primer), shards: many(primer) };
  return { ...module, weapon: module.weapon.extend(added) };
});

const folder = join(import.meta.dirname, 'formats');
const frozen = (ending) => readdirSync(folder).filter((name) => name.endsWith(ending));
const read = (name) => readFileSync(join(folder, name), 'utf8');

describe.each(frozen('.battle'))('%s', (name) => {
  test('opens whole, with the defaults of what is new', () => {
    const { snapshot, chronicle } = withTodaysColumns(read(name));
    const saved = JSON.parse(Chronicler.resume(read(name)).save());
    expect(saved).toMatchObject({ snapshot, chronicle });
    const { units } = saved.snapshot.tables;
    expect([new Set(units.heat), new Set(units.fit)]).toEqual([new Set([0]), new Set([-1])]);
    for (const weapon of Object.values(saved.snapshot.setup.weapons))
      expect(weapon).toMatchObject({ blast: 7, primer: { tag: 'primer', metres: 5 }, shards: [] });
  });
});

test.each(frozen('.replay'))('%s plays, and ends as it did', (name) => {
  const { recording, isItsEnd } = loadReplay(read(name));
  expect(isItsEnd(recording.battle)).toBe(false);
  while (recording.tick < recording.end) recording.step();
  expect(isItsEnd(recording.battle)).toBe(true);
  const { units } = JSON.parse(read(name)).snapshots.at(-1).battle.snapshot.tables;
  expect([...recording.battle.units.x.subarray(0, units.x.length)]).toEqual(units.x);
});

describe('the hash of a battle', () => {
  const text = read(frozen('.battle').at(-1));
  const { hash } = JSON.parse(text);

  test('is what it was when it is opened', () => {
    expect(hashBattle(Chronicler.resume(text).battle)).toBe(hash);
  });

  // Only the start can be compared, since the samples were played under other rules.
  test('is what it was when it is started anew', () => {
    const { battle } = loadReplay(read(frozen('.replay').at(-1))).recording;
    expect(hashBattle(startBattle(battle.setup, []))).toBe(hashBattle(battle));
  });

  test.each([
    ['column', ({ units }) => (units.fit[0] = 0)],
    ['attribute', ({ setup }) => (Object.values(setup.weapons)[0].blast = 0)],
    ['child', ({ setup }) => (Object.values(setup.weapons)[0].primer.metres = 0)],
    [
      'list of children',
      ({ setup }) => Object.values(setup.weapons)[0].shards.push({ tag: 'primer', metres: 5 }),
    ],
  ])('moves once the new %s is used', (_, use) => {
    const { battle } = Chronicler.resume(text);
    use(battle);
    expect(hashBattle(battle)).not.toBe(hash);
  });
});
