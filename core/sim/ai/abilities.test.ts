import { describe, expect, it } from 'vitest';
import {
  battleOf,
  lasting,
  ordered,
  ship,
  station,
  TOUGH,
  trigger,
  unit,
} from '../../../tests/support/battle';

const STING = '<mount id="gun" weapon="sting"/>';
const SURE = 'chance="1" cooldown="1000"';
const PERKS = `<perk id="burning" duration="8" harmful="true" damage-per-second="6"/>
  <perk id="stunned" duration="5" harmful="true" stuns="true"/><perk id="braced" duration="30" damage-taken="0.5"/>
  ${station('giant', `${TOUGH}${STING}`)}`;
const ability = (id, effects, attributes = SURE) => `<ability id="${id}" ${attributes}>${effects}</ability>`;
const able = (definition, abilities) => definition.replace('>', ` abilities="${abilities}">`);
const user = (abilities, inside = STING, id = 'user') => able(station(id, inside), abilities);
const hurt = (names, amount, x = 0, y = 0) => unit(names, x, y, '', `<damage amount="${amount}"/>`);
const uses = (fight, id = 'blue') =>
  fight.events('ability', { unit: id }).map((event) => `${event.ability} ${event.target}`);

/** Blue has one ability, `a`, and so does an `imp`: `b`. */
function play(
  inside,
  effects,
  { attributes = SURE, imp = '<defend/>', fittings = STING, seconds = 10, root = '' } = {},
) {
  const definitions =
    PERKS +
    ability('a', effects, attributes) +
    ability('b', imp) +
    user('a', fittings) +
    user('b', TOUGH, 'imp');
  return battleOf(inside + lasting(600), definitions, { root }).run(seconds);
}
const GIANT = unit('giant red', 500, 0, 'heading="180"');
const BURN = '<add-perk perk="burning"/>';

describe('the ladder', () => {
  const RUNGS = [
    '<try-escape success="0"/>',
    '<add-stat amount="1"/>',
    '<remove-perk perk="burning"/>',
    '<add-perk perk="stunned"/>',
    '<inflict-damage/>',
    '<defend/>',
  ];

  it.each([
    [['a', 'b', 'c', 'd', 'e', 'f']],
    [['f', 'e', 'd', 'c', 'b', 'a']],
    [['defend', 'attack', 'heal', 'escape', 'repair', 'flee']],
  ])('is gone down by effects, one rung a turn, with the ids %j', (ids) => {
    const definitions = [
      PERKS + ability('ignite', '<add-perk perk="burning"/>') + user('ignite', TOUGH + STING, 'imp'),
      ...RUNGS.map((effects, i) => ability(ids[i], effects)),
      user(ids.toSorted().join(' ')),
    ];
    const fight = battleOf(hurt('user blue', 300) + unit('imp red', 500), definitions.join('')).run(10);
    expect(fight.events('ability', { unit: 'blue' })).toMatchObject(
      ids.map((id, i) => ({ ability: id, t: expect.closeTo(i, 1) })).slice(0, 5),
    );
  });

  it('ends with defend, under attack only', () => {
    const shelled = unit('user blue') + unit('tower red', -500);
    const fight = play(shelled, '<defend share="0.75" duration="2"/>', { seconds: 3.5 });
    expect(fight.events('hit', { unit: 'red' }).map(({ damage }) => damage)).toEqual([100, 25, 25, 100]);
    expect(uses(play(unit('user blue') + unit('bastion red', 500), '<defend/>'))).toEqual([]);
  });

  it('puts defend below damage', () => {
    const definitions =
      ability('a', '<defend/>', 'chance="1"') +
      ability('b', '<inflict-damage/>', 'chance="1" cooldown="0"') +
      user('a b');
    const fight = battleOf(unit('user blue') + GIANT, PERKS + definitions).run(5);
    expect(new Set(uses(fight))).toEqual(new Set(['b red']));
  });

  it.each([
    ['', 0.9],
    ['chance="0.3"', 0.3],
    ['chance="0"', 0],
  ])('uses inflict-damage with its chance (%s)', (chance, share) => {
    const fight = play(unit('user blue') + GIANT, '<inflict-damage/>', {
      attributes: `cooldown="0" ${chance}`,
      seconds: 400,
    });
    expect(uses(fight).length / 400).toBeCloseTo(share, 1);
  });
});

describe('try-escape', () => {
  it.each([
    ['leaves when its side faces defeat', hurt('user blue', 300) + GIANT, 'escaped'],
    ['stays while its side is whole', unit('user blue') + GIANT, 'active'],
    [
      'stays while its side is strong',
      hurt('user blue', 300) + unit('giant blue friend', 0, 300) + GIANT,
      'active',
    ],
  ])('%s', (_, inside, status) => {
    expect(play(inside, '<try-escape/>').unit('blue').status).toBe(status);
  });

  it('is not tried for the losses of an earlier wave', () => {
    const earlier = [1, 2, 3].map((n) => unit(`user blue old-${n}`, 0, n * 300, 'group="old"')).join('');
    const waves = trigger(
      '<time after="0"/>',
      `<damage group="old" amount="1e6"/><wait seconds="2"/><spawn>${unit('user blue')}</spawn>`,
    );
    expect(play(earlier + GIANT + waves, '<try-escape/>').unit('blue').status).toBe('active');
  });

  it('is tried once a battle', () => {
    const fight = play(hurt('user blue', 300) + GIANT, '<try-escape success="0"/>', {
      attributes: 'chance="1" cooldown="0"',
    });
    expect([uses(fight), fight.unit('blue').status]).toEqual([['a blue'], 'active']);
  });

  it('does not come along with another effect on the winning side', () => {
    const fight = play(hurt('user blue', 300) + unit('bastion red', 500), '<try-escape/><add-stat/>');
    expect([uses(fight), fight.unit('blue').status]).toEqual([['a blue'], 'active']);
  });
});

describe('add-stat', () => {
  it.each([
    ['a badly hurt friend', 'blue', 60, 600, 100],
    ['no friend that is scratched', 'blue', 40, 600, 60],
    ['no friend out of range', 'blue', 60, 630, 40],
    ['no enemy', 'red', 60, 600, 40],
  ])('restores %s', (_, faction, damage, x, health) => {
    expect(
      play(unit('user blue') + hurt(`buoy ${faction} other`, damage, x), '<add-stat amount="150"/>').stat(
        'other',
        'hull',
      ),
    ).toBe(health);
  });

  it.each([
    ['armor', '<section armor="150"/>'],
    ['shield', '<shield capacity="150" recharge="0"/>'],
  ])('restores drained %s', (stat, fittings) => {
    const fight = play(unit('user blue') + unit('imp red', 500), `<add-stat stat="${stat}" amount="30"/>`, {
      fittings,
      imp: '<inflict-damage amount="100"/>',
    });
    expect(fight.stat('blue', stat)).toBe(80);
  });

  it('restores drained energy', () => {
    const definitions =
      ability('a', '<add-stat stat="energy" amount="30"/>') +
      ability('b', '<inflict-damage/>', `${SURE} energy="80"`) +
      user('a b', '<energy recharge="0"/>');
    expect(
      battleOf(unit('user blue') + unit('bastion red', 500), definitions)
        .run(5)
        .stat('blue', 'energy'),
    ).toBe(50);
  });
});

describe('a perk', () => {
  it('burns an enemy for its duration', () => {
    const fight = play(unit('user blue') + unit('buoy red', 500), BURN, { seconds: 20 });
    expect(fight.stat('red', 'hull')).toBeCloseTo(100 - 48);
    expect(fight.events('perk')).toMatchObject([
      { gained: true },
      { gained: false, t: expect.closeTo(8, 1) },
    ]);
  });

  it('is removed from a friend that suffers from it', () => {
    const fight = play(
      unit('user blue', -400) + unit('buoy blue friend') + unit('imp red', 500),
      '<remove-perk perk="burning"/>',
      { imp: BURN },
    );
    expect(uses(fight)).toEqual(['a friend']);
    expect(fight.stat('friend', 'hull')).toBeGreaterThan(93);
  });

  it('stuns an enemy, which holds its fire meanwhile', () => {
    const fight = play(unit('user blue') + GIANT, '<add-perk perk="stunned"/>');
    expect(fight.events('fire', { unit: 'red' })[0].t).toBeCloseTo(5, 0);
  });

  it('that is good goes to a friend in the fight', () => {
    const fight = play(unit('user blue') + unit('tower red', -500), '<add-perk perk="braced"/>', {
      seconds: 2,
    });
    expect([uses(fight), fight.events('hit', { unit: 'red' }).at(-1).damage]).toEqual([['a blue'], 50]);
    expect(uses(play(unit('user blue') + unit('tower red', 5000), '<add-perk perk="braced"/>'))).toEqual([]);
  });

  it('can change speed, repair and damage dealt', () => {
    const definitions = `<perk id="keen" duration="99" speed="1.5" repair-per-second="10" damage-dealt="2"/>
      ${ability('a', '<add-perk perk="keen"/>')}${able(ship('runner', '<mount id="gun" turret="ray"/>'), 'a')}`;
    const runner = ordered('runner blue', 0, 0, '<move x="9000" y="0"/>').replace(
      '<orders>',
      '<damage amount="200"/><orders>',
    );
    const fight = battleOf(runner + unit('bastion red', 500, 300), definitions).run(10.1);
    expect([fight.unit('blue').speed, fight.stat('blue', 'hull'), fight.events('hit')[0].damage]).toEqual([
      expect.closeTo(150),
      expect.closeTo(400),
      200,
    ]);
  });
});

it('an ability has all its effects, each on whom it suits', () => {
  const fight = play(
    hurt('user blue', 100) + unit('buoy red', 500),
    `<inflict-damage amount="30"/>${BURN}<add-stat amount="30"/>`,
  );
  expect([fight.stat('blue', 'hull'), fight.stat('red', 'hull')]).toEqual([430, expect.closeTo(22)]);
});

it.each([
  ['its cooldown', 'cooldown="4"', 3],
  ['its energy', 'cooldown="0" energy="50"', 2],
])('an ability waits for %s', (_, attributes, count) => {
  expect(
    uses(play(unit('user blue') + GIANT, '<inflict-damage/>', { attributes: `chance="1" ${attributes}` })),
  ).toHaveLength(count);
});
