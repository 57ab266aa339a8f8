import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { battleOf, lasting, ordered, TOUGH, unit, watch } from '../../../tests/support/battle';
import { deck } from '../../../tests/support/decks';
import { hullOfUnit } from '../battle';
import { hashBattle, loadBattle, saveBattle } from '../save';
import { step } from '../step';
import { harm, strike } from '../damage/damage';
import { scentOf } from './routes';
import { routeOf } from './sight';
import { livingOn, staffingOf } from './staffing';

const GUNS = `<weapon id="quick" damage="0" reload="0.05"/><turret id="quick" weapon="quick" turn-rate="3600"/>
  <weapon id="few" damage="0" reload="0.05" ammo="7"/><turret id="few" weapon="few" turn-rate="3600"/>`;
const supply = (crew, more = '') => `<post mark="S" kind="supply" crew="${crew}" ${more}/>`;
const gun = (more = 'load="2"', mark = 'G', mount = 'a') => `<post mark="${mark}" mount="${mount}" ${more}/>`;

/** Blue's crewed ship, with a target in range that lasts. */
function aboard(
  inside,
  {
    crew = 0,
    turret = 'quick',
    sections = TOUGH,
    mounts = 'a',
    placed = unit('crewed blue', 0, 0, 'order="hold"'),
  } = {},
) {
  const fitted = mounts
    .split(' ')
    .map((id) => `<mount id="${id}" turret="${turret}"/>`)
    .join('');
  const type = `<ship id="crewed"><hull shape="50,20 -50,20 -50,-20 50,-20" crew="${crew}"/>${sections}${fitted}${inside}</ship>`;
  const played = battleOf(placed + unit('bastion red', 500) + lasting(1000), GUNS + type);
  const { battle } = played;
  const plan = hullOfUnit(battle, 0).deck;
  return Object.assign(played, {
    plan,
    shots: (mount = 'a') => played.events('fire', { mount }).length,
    posts: (field = 'present') => staffingOf(battle, 0, plan).map((each) => each[field]),
    send: (people, post) => step(battle, [{ type: 'man', unit: 0, people, post }]),
  });
}

describe('posts', () => {
  test('start with their crew, and the rest of the hull is idle', () => {
    const ship = aboard(deck('S...G', supply(3) + gun('crew="2"')), { crew: 9 });
    expect(ship.posts()).toEqual([3, 2]);
    expect(ship.battle.units.crew[0]).toBe(9);
  });

  test('a gunner stays until the one who is sent has come', () => {
    const ship = aboard(deck('.........G', gun('supplied="false"')), { crew: 2 });
    ship.send([1], 0);
    expect([ship.posts(), ship.posts('assigned')]).toEqual([[1], [2]]);
    expect([ship.run(4).posts(), ship.posts('assigned')]).toEqual([[1], [1]]);
  });

  test('touching cells are one post, and separate ones are several', () => {
    const ship = aboard(deck('TT.T TT..', '<post mark="T" kind="thruster" crew="2"/>'));
    expect(ship.posts()).toEqual([2, 2]);
  });

  test('a gun fires only once all that it needs have walked to it', () => {
    const rows = 'C.........G';
    const ship = aboard(
      deck(rows, `<post mark="C" kind="cockpit" start="3"/>${gun('supplied="false" crew="2" start="0"')}`),
    );
    expect(ship.run(3).shots()).toBe(0);
    expect(ship.run(1).shots()).toBeGreaterThan(0);
  });

  test('a mount with no post needs nobody', () => {
    expect(
      aboard(deck('S.G', supply(1) + gun()), { mounts: 'a b' })
        .run(5)
        .shots('b'),
    ).toBeGreaterThan(90);
  });

  test('thrust goes with the thrusters that are manned, and with the cockpit', () => {
    const posts =
      '<post mark="C" kind="cockpit"/><post mark="T" kind="thruster"/><post mark="U" kind="thruster" start="0"/>';
    const ship = aboard(deck('T.C.U', posts), {
      placed: ordered('crewed blue', 0, 0, '<move x="-9000" y="0"/>'),
    });
    expect(ship.run(15).unit('blue').speed).toBeCloseTo(60, 0);
    ship.send([0, 1], 2);
    expect(ship.battle.units.drive[0]).toBe(0);
    expect(ship.battle.units.commanded[0]).toBe(0);
  });

  test('people walk at the speed of the floor, and take the quicker way round', () => {
    const arrival = (rows) => {
      const posts = `<floor mark="=" speed="12"/><floor mark="~" speed="1"/><post mark="C" kind="cockpit" start="2"/>`;
      const ship = aboard(deck(rows, posts + gun('supplied="false" start="0"'))).run(20);
      return ship.events('fire')[0].t;
    };
    expect(arrival('C......G')).toBeCloseTo(7 / 3, 0);
    expect(arrival('C~~~~~~G')).toBeCloseTo(6 + 1 / 3, 0);
    expect(arrival('C~~~~~~G ========')).toBeLessThan(1.5);
  });
});

describe('ammunition', () => {
  test('a gun fires only what was brought', () => {
    const ship = aboard(deck('S........G', supply(1) + gun('load="5"')));
    expect(ship.run(3).shots()).toBe(0);
    expect(ship.run(5).shots()).toBe(5);
    expect(ship.run(6).shots()).toBe(10);
  });

  test('no more is brought than the ship has', () => {
    const ship = aboard(deck('S..G', supply(4) + gun('load="3"')), { turret: 'few' });
    expect(ship.run(20).shots()).toBe(7);
    expect([ship.battle.mounts.ready[0], ship.battle.mounts.underway[0]]).toEqual([0, 0]);
  });

  test('the nearest gun is served first, and then the next', () => {
    const posts = supply(2) + gun('load="1"', 'F', 'b') + gun('load="1"');
    const ship = aboard(deck('F......S..G', posts), { mounts: 'a b' }).run(4);
    expect(
      ship
        .events('fire')
        .map(({ mount }) => mount)
        .slice(0, 2),
    ).toEqual(['a', 'b']);
  });

  test('carriers stop when the magazine is full', () => {
    const ship = aboard(deck('S..G', supply(4) + gun('load="2" magazine="7"')), {
      placed: unit('crewed blue', -9000, 0, 'order="hold"'),
    });
    expect(ship.run(30).battle.mounts.ready[0]).toBe(6);
  });

  test('a second lane raises the rate of fire, and part of that is lost without scent', () => {
    const shots = (rows, attributes) =>
      aboard(deck(rows, supply(20) + gun('load="2" magazine="60"'), attributes))
        .run(120)
        .shots();
    const single = shots('S............G');
    const double = shots('S............G S............G');
    const blind = shots('S............G S............G', 'scent="0"');
    expect(double).toBeGreaterThan(single * 1.2);
    expect(blind - single).toBeLessThan((double - single) * 0.8);
  });
});

describe('casualties', () => {
  const HALVES = '<section id="fore" health="1000" vital="false"/><section id="aft" health="1000"/>';
  const POSTS = `<post mark="C" kind="cockpit" crew="2"/>${gun('supplied="false" crew="2"')}<post mark="T" kind="thruster" crew="2"/>`;

  test('a hit kills only in the section that takes it', () => {
    const ship = aboard(deck('TG......CC', POSTS, 'casualties="10"'), { sections: HALVES }).run(1);
    const [shot] = hullOfUnit(ship.battle, 0).guns;
    const heavy = { ...shot, weapon: { ...shot.weapon, damage: 100 } };
    strike(ship.battle, { shooter: 1, gun: heavy, unit: 0, missile: -1, x: 40, y: 0, dx: -1, dy: 0 });
    const [{ section, killed }] = ship.events('casualties');
    expect(section).toBe(ship.events('hit', { target: 'blue' })[0].section);
    expect([killed, ship.posts()]).toEqual(section === 'fore' ? [2, [0, 2, 2]] : [4, [2, 0, 0]]);
  });

  test('the survivors leave lesser posts for the most important', () => {
    const sections =
      '<section id="fore" health="1e9"><module id="air" kind="shield" health="1" crew="2"/></section><section id="aft" health="1e9"/>';
    const ship = aboard(deck('TG......CC', POSTS), { sections });
    while (ship.events('casualties').length === 0) harm(ship.battle, 0, 1, 'trigger', -1);
    expect(ship.posts()).toEqual([0, 2, 2]);
    expect(ship.run(5).posts()).toEqual([2, 0, 2]);
  });

  test('a lost section takes its people and its posts', () => {
    const placed = unit('crewed blue', 0, 0, '', '<damage section="fore" amount="1000"/>');
    const ship = aboard(deck('TG......CC', POSTS), { sections: HALVES, placed }).run(5);
    expect(ship.posts('isLost')).toEqual([true, false, false]);
    expect(ship.posts()).toEqual([0, 2, 2]);
  });

  test('armor protects people, and a ship that loses them all is a derelict', () => {
    const ship = aboard(deck('TG.CC', POSTS, 'casualties="10"'), {
      sections: '<section health="1000" armor="500"/>',
    });
    harm(ship.battle, 0, 500, 'trigger', -1);
    expect(ship.battle.units.crew[0]).toBe(6);
    harm(ship.battle, 0, 100, 'trigger', -1);
    expect(ship.run(0.1).unit('blue').status).toBe('derelict');
  });
});

describe('the player', () => {
  test('sends idle people to a supply, where they stay until they are let go', () => {
    const ship = aboard(deck('S......G', supply(1) + gun()), { crew: 5 });
    ship.send([2, 3, 4], 0);
    expect(ship.run(10).posts('assigned')).toEqual([3, 1]);
    ship.send([2, 3, 4], -1);
    expect(ship.posts('assigned')).toEqual([1, 1]);
  });

  test('cannot send the dead, strangers or anybody through a wall', () => {
    const ship = aboard(deck('S.G#C', `${supply(1) + gun()}<post mark="C" kind="cockpit"/>`));
    ship.send([0, -1, 99], 2);
    ship.send([0], 99);
    expect(ship.posts('assigned')).toEqual([1, 1, 1]);
  });
});

test('under random orders and hits, the scent is that of the routes, no round is lost, and a save resumes exactly', () => {
  const rows = 'T.#..G S....= S.#..= C....F';
  const posts = `<floor mark="=" speed="9"/>${supply(5)}${gun()}${gun('load="3"', 'F', 'b')}<post mark="T" kind="thruster"/><post mark="C" kind="cockpit"/>`;
  const turn = fc.record({
    people: fc.array(fc.nat(13)),
    post: fc.integer({ min: -1, max: 4 }),
    ticks: fc.nat(90),
    hit: fc.nat(60),
  });
  fc.assert(
    fc.property(fc.array(turn, { minLength: 3, maxLength: 8 }), (turns) => {
      const ship = aboard(deck(rows, posts), {
        crew: 14,
        mounts: 'a b',
        sections: '<section health="600"/>',
      });
      const { battle, plan } = ship;
      for (const { people, post, ticks, hit } of turns) {
        ship.send(people, post);
        harm(battle, 0, hit, 'trigger', -1);
        ship.run(ticks / 30);
      }
      const living = livingOn(battle, 0, plan);
      const sum = (values) => values.reduce((a, b) => a + b, 0);
      expect(sum(scentOf(battle, 0, plan))).toBe(
        sum(living.map((person) => routeOf(battle, plan, person).length)),
      );
      expect(sum(battle.mounts.underway)).toBe(sum(living.map((person) => battle.people.carrying[person])));
      const resumed = watch(loadBattle(saveBattle(battle)));
      expect(hashBattle(resumed.run(8).battle)).toBe(hashBattle(ship.run(8).battle));
    }),
    { seed: 9, numRuns: 25 },
  );
});

test('the people of a post whose mount was removed go where they are needed', () => {
  const mounts = '<mount id="a" turret="quick"/><mount id="b" turret="quick"/>';
  const posts = gun('supplied="false" priority="90"') + gun('supplied="false" start="0"', 'H', 'b');
  const played = battleOf(
    unit('lean blue', 0, 0, 'order="hold"') + unit('bastion red', 500),
    `${GUNS}<ship id="full"><hull crew="1"/>${mounts}${deck('G..H', posts)}</ship>
     <ship id="lean" extends="full"><mount id="a" remove="true"/></ship>`,
  );
  expect(played.run(5).events('fire', { mount: 'b' })).not.toEqual([]);
});
