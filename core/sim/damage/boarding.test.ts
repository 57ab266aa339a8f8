import { describe, expect, it } from 'vitest';
import {
  lasting,
  ordered,
  settingOf,
  SIDES,
  trigger,
  unit,
  viewOf,
  watch,
} from '../../../tests/support/battle';
import { boarder, BOARDING, boardingOf, crewed, hulk, TAKE } from '../../../tests/support/boarding';
import { boardingOdds, edgeOf } from '../../content/definitions/boarders';
import { nextRandom, seedRandom } from '../../math/random';
import { checkScenario } from '../../scenario/checks';
import { hashBattle, loadBattle, saveBattle } from '../save';

const states = (fight) => fight.events('boarding').map(({ state }) => state);

describe('a boarding', () => {
  it('takes some seconds, costs both sides people, and leaves a prize crew aboard', () => {
    const fight = boardingOf(hulk(42) + boarder('gunboat blue') + TAKE);
    fight.run();
    const [begun, won] = fight.events('boarding');
    expect(begun).toMatchObject({ state: 'begun', unit: 'prize', by: 'blue', boarders: 60, defenders: 42 });
    expect(won).toMatchObject({ state: 'won', defendersLost: 42 });
    expect(won.boardersLost).toBeGreaterThan(0);
    expect(won.t - begun.t).toBeGreaterThan(8);
    expect([fight.crew('prize'), fight.crew('blue')]).toEqual([21, 80 - won.boardersLost - 21]);
    expect(fight.events('capture')).toMatchObject([{ unit: 'prize', from: 'red', to: 'blue' }]);
    expect(fight.ending().outcome).toBe('victory');
  });

  it('fails against a far larger crew, which fails an objective that nobody is left to meet', () => {
    const fight = boardingOf(hulk(300) + boarder('launch blue') + TAKE);
    fight.run();
    expect(states(fight)).toEqual(['begun', 'repelled']);
    expect(fight.crew('blue')).toBe(10);
    expect(fight.ending().outcome).toBe('defeat');
  });

  it('waits for the ships that are on their way, and they fight as one', () => {
    const ships =
      boarder('launch blue a') + boarder('launch blue b', -900) + boarder('launch blue c', 0, 1500);
    const fight = boardingOf(hulk(100) + ships + TAKE);
    fight.run();
    expect(fight.events('boarding')).toMatchObject([{ boarders: 90 }, { state: 'won' }]);
    for (const id of 'abc') expect(fight.crew(id)).toBeLessThan(30);
  });

  it('is broken off by another order, and the fallen stay dead', () => {
    const recall = trigger('<time after="9"/>', '<orders unit="blue"><hold/></orders>');
    const fight = boardingOf(hulk(70) + boarder('gunboat blue', 200) + recall + lasting(12));
    fight.run();
    expect(states(fight)).toEqual(['begun', 'broken-off']);
    expect(fight.crew('prize')).toBe(70 - fight.events('boarding')[1].defendersLost);
    expect(fight.crew('prize')).toBeLessThan(70);
  });

  it('ends when the hulk is destroyed', () => {
    const mine = trigger('<time after="3"/>', '<damage unit="prize" amount="9000"/>');
    expect(states(boardingOf(hulk(70) + boarder('gunboat blue', 200) + mine + lasting(5)).run())).toEqual([
      'begun',
      'broken-off',
    ]);
  });

  it('meets no fight on a hull without a crew, and a hull without one cannot board', () => {
    expect(
      boardingOf(hulk(0) + boarder('launch blue'))
        .run()
        .events('boarding', { state: 'won' }),
    ).toMatchObject([{ boardersLost: 0 }]);
    expect(states(boardingOf(hulk(0) + boarder('drifter blue', 100) + lasting(8)).run())).toEqual([]);
  });

  it('meets no fight from a crew that has surrendered', () => {
    const sides = '<faction id="blue" player="true"/><faction id="red" command="chief"/>';
    const end = trigger('<time after="1"/>', '<damage unit="chief" amount="9000"/>');
    const fight = boardingOf(
      unit('barge red prize') + unit('buoy red chief', 5000) + unit('launch blue', 600) + end + TAKE,
      '',
      { sides },
    );
    fight.run();
    expect(fight.events('status', { unit: 'prize' }).map(({ status }) => status)).toEqual([
      'surrendered',
      'active',
    ]);
    expect([fight.crew('blue'), fight.crew('prize'), fight.ending().outcome]).toEqual([30, 10, 'victory']);
  });

  it('on a neutral with a crew starts a war', () => {
    const sides = `${SIDES}<faction id="grey" neutral="true"/>`;
    const fight = boardingOf(hulk(20, 'grey') + boarder('launch blue') + lasting(6), '', { sides }).run();
    expect(fight.events('relation')).toMatchObject([{ between: ['blue', 'grey'], stance: 'hostile' }]);
  });

  it('goes on alike after a save in the thick of it', () => {
    const fight = boardingOf(hulk(70) + boarder('gunboat blue', 200) + TAKE).run(7);
    expect(states(fight)).toEqual(['begun']);
    const copy = watch(loadBattle(saveBattle(fight.battle)));
    expect(hashBattle(copy.run().battle)).toBe(hashBattle(fight.run().battle));
  });

  it.each([
    [1, 1],
    [3, 6],
    [30, 42],
    [30, 50],
    [30, 35],
    [200, 270],
  ])('of %i against %i has the odds that are shown', (boarders, defenders) => {
    const random = seedRandom(1);
    let wins = 0;
    for (let trial = 0; trial < 1000; trial++) {
      let [a, d] = [boarders, defenders];
      while (a > 0 && d > 0)
        if (nextRandom(random) < edgeOf(a, d)) d--;
        else a--;
      wins += Number(a > 0);
    }
    expect(Math.abs(wins / 1000 - boardingOdds(boarders, defenders))).toBeLessThan(0.05);
  });
});

describe('a prize', () => {
  it('limps on for its captor, and counts as captured and as defeated', () => {
    const home = trigger(
      '<captured unit="prize"/><defeated unit="prize"/>',
      '<orders unit="prize"><move x="0" y="-9000"/></orders>',
    );
    const fight = boardingOf(hulk(20) + boarder('gunboat blue') + home + lasting(35)).run();
    expect(fight.unit('prize')).toMatchObject({ status: 'active', speed: expect.closeTo(60, 0) });
  });

  it('follows its captor', () => {
    const leave = trigger('<captured unit="prize"/>', '<orders unit="blue"><move x="1500" y="0"/></orders>');
    const fight = boardingOf(hulk(20) + boarder('gunboat blue') + leave + lasting(50)).run();
    expect(fight.unit('prize').x).toBeGreaterThan(1000);
  });

  it('launches the craft that it has left for its captor', () => {
    const hangar = '<hangar id="bay" ship="drifter" stock="2" interval="20"/>';
    const others = unit('bastion red', 9000) + boarder('gunboat blue') + lasting(45);
    const fight = boardingOf(
      unit('tender red prize') + others,
      crewed('tender', 20, `<section health="500"/>${hangar}`),
    ).run();
    expect(fight.events('launch').map((event) => fight.battle.units.faction[fight.row(event.unit)])).toEqual([
      1, 0,
    ]);
  });

  it('can be taken back, so it is not defeated for good', () => {
    const back = trigger(
      '<captured unit="prize"/>',
      `<despawn id="raid"/><spawn>${boarder('gunboat red', -500)}</spawn>`,
    );
    const raid = trigger('<time after="0"/>', `<spawn id="raid">${boarder('gunboat blue')}</spawn>`);
    const fight = boardingOf(hulk(20) + unit('buoy blue far', 9000) + raid + back + lasting(60)).run();
    expect(fight.events('capture').map(({ to }) => to)).toEqual(['blue', 'red']);
  });

  it('with a deck is flown by its prize crew, and both decks lose the people that were counted', () => {
    const deck =
      '<deck><row>T......C</row><post mark="C" kind="cockpit"/><post mark="T" kind="thruster"/></deck>';
    const ships =
      crewed('cutter', 24, `<mount id="gun" turret="pop"/>${deck}`) +
      crewed('yacht', 8, `<section health="500"/><tactics retreats="false"/>${deck}`);
    const fight = boardingOf(unit('yacht red prize') + boarder('cutter blue') + lasting(30), ships).run();
    const { people, units } = fight.battle;
    const alive = (id, all) =>
      people.alive.slice(units.firstPerson[fight.row(id)]).slice(0, all).filter(Boolean).length;
    const [{ boardersLost }] = fight.events('boarding', { state: 'won' });
    expect([alive('prize', 8), alive('blue', 24)]).toEqual([4, 20 - boardersLost]);
    expect([fight.crew('prize'), fight.crew('blue')]).toEqual([4, 20 - boardersLost]);
    expect(units.drive[fight.row('prize')]).toBe(0.6);
  });
});

describe('unasked, crews', () => {
  it('board nothing that no objective wants', () => {
    expect(states(boardingOf(hulk(20) + unit('launch blue', 100) + lasting(10)).run())).toEqual([]);
  });

  it('send the nearest ships that make the odds good', () => {
    const ships = unit('launch blue a', 300) + unit('launch blue b', -500) + unit('launch blue c', 0, 900);
    const fight = boardingOf(hulk(42) + ships + TAKE).run();
    expect(fight.events('manoeuvre', { manoeuvre: 'capture' }).map((event) => event.unit)).toEqual([
      'a',
      'b',
    ]);
    expect(fight.ending().outcome).toBe('victory');
  });

  it('keep their orders, and throw no lives away', () => {
    expect(states(boardingOf(hulk(20) + ordered('launch blue', 100, 0, '<hold/>') + TAKE).run(10))).toEqual(
      [],
    );
    expect(states(boardingOf(hulk(300) + unit('launch blue', 100) + TAKE).run(10))).toEqual([]);
  });
});

it.each([
  [hulk(20) + boarder('gunboat blue') + TAKE, []],
  [hulk(20) + boarder('drone blue'), ['too-few-boarders']],
  [
    hulk(20) +
      unit('drone blue', 500) +
      trigger('<time after="1"/>', '<orders faction="blue"><capture target="prize"/></orders>'),
    ['too-few-boarders'],
  ],
  [hulk(300) + unit('gunboat blue', 500) + TAKE, ['too-few-boarders']],
  [hulk(20) + unit('drone blue', 500) + TAKE, ['unwinnable']],
])('the validator knows who has the crew to board (%#)', (inside, codes) => {
  const view = viewOf(`<scenario spectate="true">${SIDES}${inside}</scenario>`, settingOf(BOARDING));
  expect(checkScenario(view).map(({ code }) => code)).toEqual(codes);
});
