import { describe, expect, it } from 'vitest';
import { battleOf, watch } from '../../tests/support/battle';
import { ARSENAL, GOLDEN, pinOf, squadron } from '../../tests/support/golden';
import { hashData } from '../math/hash';
import { COLUMNS } from './columns';
import { hashBattle, loadBattle, saveBattle } from './save';
import { TABLE_NAMES } from './state';
import { step } from './step';

const NAMES = Object.keys(GOLDEN);

const played = Object.fromEntries(NAMES.map((name) => [name, battleOf(...GOLDEN[name]).run()]));
const events = Object.values(played).flatMap(({ battle }) => battle.events);

/** The columns in which two battles differ. It is quicker than hashing both. */
function differences(battle, other) {
  return TABLE_NAMES.flatMap((name) =>
    Object.keys(COLUMNS[name]).filter((column) =>
      battle[name][column]
        .subarray(0, battle[name].count)
        .some((value, row) => value !== other[name][column][row]),
    ),
  );
}

describe.each(NAMES)('the golden battle "%s"', (name) => {
  it('plays as it is pinned', async () => {
    await expect(pinOf(played[name])).toMatchFileSnapshot(`pins/${name}.txt`);
  });

  it('is matched on every tick by a copy that is saved and restored every few seconds', () => {
    const original = battleOf(...GOLDEN[name]);
    const copyEvents = [];
    let copy = original.battle;
    while (!original.battle.state.result) {
      if (copy.state.tick % 97 === 0) copy = watch(loadBattle(saveBattle(copy))).battle;
      copy.events = copyEvents;
      step(original.battle);
      step(copy);
      expect(differences(copy, original.battle), `tick ${copy.state.tick}`).toEqual([]);
      expect(hashData(copy.state)).toBe(hashData(original.battle.state));
    }
    expect(hashBattle(copy)).toBe(hashBattle(original.battle));
    expect(copyEvents).toEqual(original.battle.events);
  });
});

it('the golden battles score with every weapon', () => {
  const weapons = new Set(events.filter(({ type }) => type === 'hit').map(({ weapon }) => weapon));
  expect(weapons).toEqual(new Set(['cannon', 'bolt', 'rocket', 'lance', 'seeker', 'wisp', 'harpoon']));
});

it.each([
  ['target', 'unit target'],
  ['fire', 'unit mount weapon'],
  ['hit', 'unit mount weapon target section module damage shield armor'],
  ['damage', 'unit cause target section module damage shield armor'],
  ['intercept', 'unit target'],
  ['module', 'unit section module kind killed'],
  ['status', 'unit status by'],
  ['manoeuvre', 'unit manoeuvre target'],
  ['surrender', 'unit to accepted'],
  ['capture', 'unit by from to'],
  ['launch', 'unit by'],
  ['recover', 'unit by'],
  ['spawn', 'unit by'],
  ['ability', 'unit ability target'],
  ['perk', 'unit perk gained'],
  ['trigger', 'id'],
  ['objective', 'id state'],
  ['end', 'outcome winner reason'],
])('a %s event has t, %s', (type, fields) => {
  const found = events.filter((event) => event.type === type);
  expect(found).not.toEqual([]);
  expect(
    found.filter((event) => ['t', ...fields.split(' ')].some((field) => event[field] === undefined)),
  ).toEqual([]);
});

it('mirror battles favour neither the first in the file nor the second', () => {
  const sides = '<faction id="blue"/><faction id="red"/>';
  const winners = Array.from(
    { length: 30 },
    (_, seed) =>
      battleOf(squadron('blue', -1) + squadron('red', 1), ARSENAL, {
        sides,
        root: `seed="${seed}" time-limit="200"`,
      })
        .run()
        .ending().winners[0],
  );
  // A fair coin falls on one side fewer than 7 times in 30 once in 700 tries.
  for (const side of ['blue', 'red'])
    expect(winners.filter((winner) => winner === side).length).toBeGreaterThan(6);
}, 30_000);
