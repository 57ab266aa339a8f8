import { describe, expect, it } from 'vitest';
import { battleOf, lasting, ordered, ship, trigger, unit } from '../../../tests/support/battle';

const DEFINITIONS = `${ship('raider', '<mount id="gun" turret="ray"/>')}${ship('lancer', '<mount id="gun" weapon="ray"/><tactics prefers="armed"/>')}
  ${ship('mule', '', 'speed="50"')}<scenery id="moon" radius="900"/>`;
const play = (inside, seconds) => battleOf(inside + lasting(seconds), DEFINITIONS).run();
const move = (x, y) => `<move x="${x}" y="${y}"/>`;
const manoeuvres = (fight, id = 'blue') =>
  fight.events('manoeuvre', { unit: id }).map(({ manoeuvre }) => manoeuvre);
const offBy = (fight, id, x, y) => Math.hypot(fight.unit(id).x - x, fight.unit(id).y - y);
const ROUTE = '<patrol><point x="1000" y="0"/><point x="0" y="1000"/><point x="0" y="0"/></patrol>';

it('carries out a queue in order', () => {
  const orders = `${move(1000, 0)}<hold seconds="5"/><attack target="red"/>${move(0, 0)}`;
  const fight = play(ordered('raider blue', 0, 0, orders) + unit('buoy red', 1000, 3000), 120);
  const [, hold, attack] = fight.events('manoeuvre');
  expect(manoeuvres(fight)).toEqual(['move', 'hold', 'attack', 'move']);
  expect([attack.t - hold.t, fight.unit('red').status]).toEqual([expect.closeTo(5), 'destroyed']);
  expect(offBy(fight, 'blue', 0, 0)).toBeLessThan(40);
});

describe('a move', () => {
  it('is no stalemate, and turrets fire on the way', () => {
    const fight = battleOf(
      ordered('raider blue', 0, 0, `${move(12_000, 0)}<hold/>`) +
        unit('buoy red', 10_000, 600) +
        unit('buoy red far', -9000),
      DEFINITIONS,
    ).run();
    expect([fight.unit('red').status, manoeuvres(fight)]).toEqual(['destroyed', ['move', 'hold']]);
    expect(fight.ending().reason).toMatch(/^Stalemate/);
  });

  it.each([
    ['a rock', '<prop type="rock" x="0" y="0"/>', 100],
    ['a moon', '<prop type="moon" x="0" y="0"/>', 900],
    ['a station', unit('buoy blue post'), 20],
  ])('to a point inside %s ends beside it', (_, body, radius) => {
    const fight = play(ordered('raider blue', -2000, 0, `${move(10, 5)}<hold/>`) + body, 60);
    expect(manoeuvres(fight)).toEqual(['move', 'hold']);
    expect(offBy(fight, 'blue', 0, 0) - radius - 20).toSatisfy((gap) => gap > 0 && gap < 150);
  });

  it('of a hundred ships to one point ends for all of them, round that point', () => {
    const ids = Array.from({ length: 100 }, (_, i) => `u${i}`);
    const fight = play(
      ids
        .map((id, i) =>
          ordered(
            `raider blue ${id}`,
            -2000 - (i % 10) * 150,
            Math.floor(i / 10) * 150,
            `${move(0, 0)}<hold/>`,
          ),
        )
        .join(''),
      70,
    );
    expect(fight.events('manoeuvre', { manoeuvre: 'hold' })).toHaveLength(100);
    expect(Math.max(...ids.map((id) => offBy(fight, id, 0, 0)))).toBeLessThan(700);
  });
});

it.each([unit('lancer blue', 0, 0, 'order="hold"'), ordered('lancer blue', 0, 0, '<hold/>')])(
  'a ship that holds picks by preference, then turns to what it can reach (%#)',
  (lancer) => {
    const fight = play(lancer + unit('tower red', 5000) + unit('buoy red near', 0, 500), 10);
    expect(fight.events('target', { unit: 'blue', mount: undefined }).map(({ target }) => target)).toEqual([
      'red',
      'near',
      'red',
    ]);
    expect([fight.unit('near').status, offBy(fight, 'blue', 0, 0)]).toEqual(['destroyed', 0]);
  },
);

describe('a guard', () => {
  const ESCORT =
    ordered('mule blue ward', 0, 0, move(3000, 0)) +
    ordered('raider blue', -1000, 500, '<guard target="ward"/>');

  it('keeps by its ward, and leaves far enemies alone', () => {
    const fight = play(ESCORT + unit('buoy red', 0, 4000), 50);
    expect(fight.distance('blue', 'ward')).toBeLessThan(220);
    expect(fight.unit('red').status).toBe('active');
  });

  it("attacks its ward's attacker before a nearer enemy, and comes back", () => {
    const raid = trigger(
      '<time after="70"/>',
      `<spawn>${unit('scout red', 4100, 0, 'target="ward"') + unit('drifter red near', 2500, 300, 'order="hold"')}</spawn>`,
    );
    const fight = battleOf(ESCORT + raid + lasting(120), DEFINITIONS).run(71);
    expect(fight.events('target', { unit: 'blue', mount: undefined }).at(-1).target).toBe('red');
    expect(fight.run().events('status')).toHaveLength(2);
    expect(fight.distance('blue', 'ward')).toBeLessThan(220);
  });

  it('goes on to its next order when its ward is lost', () => {
    const fight = play(
      unit('buoy blue ward') +
        unit('tower red', -500) +
        ordered('raider blue', 3000, 0, '<guard target="ward"/><hold/>'),
      5,
    );
    expect(manoeuvres(fight)).toEqual(['guard', 'hold']);
  });
});

describe('a patrol', () => {
  const laps = (fight) => fight.battle.units.waypoint[0] / 3;

  it('leaves its route for a near enemy, and goes on round', () => {
    const fight = play(
      ordered('raider blue', 0, 0, ROUTE) + unit('buoy red', 2300) + unit('buoy red far', -4000),
      170,
    );
    expect([fight.unit('red').status, fight.unit('far').status]).toEqual(['destroyed', 'active']);
    expect(laps(fight)).toBeGreaterThanOrEqual(3);
  });

  it('does not put off a stalemate for ever', () => {
    expect(
      battleOf(ordered('raider blue', 0, 0, ROUTE) + unit('buoy red', -9000), DEFINITIONS)
        .run(200)
        .ending().reason,
    ).toMatch(/^Stalemate/);
  });
});

describe('a group', () => {
  const TURNS = move(3000, 0) + move(3000, 3000);
  const wedge = (first, others = '') =>
    ordered('raider blue lead', 0, 0, first, 'group="g"') +
    [
      ['raider blue left', -150],
      ['mule blue right', 150],
    ]
      .map(([names, y]) =>
        others ? ordered(names, -100, y, others, 'group="g"') : unit(names, -100, y, 'group="g"'),
      )
      .join('');
  const spread = (fight) => [
    fight.distance('lead', 'left'),
    fight.distance('lead', 'right'),
    fight.distance('left', 'right'),
  ];
  const SHAPE = [180, 180, 300].map((metres) => expect.closeTo(metres, -1.3));

  it.each([
    ['its leader', '', ''],
    ['all its ships', TURNS, ''],
    ['its leader, past a rock', '', '<prop type="rock" x="1000" y="100"/>'],
  ])('keeps its shape through a turn, with orders to %s', (_, others, props) => {
    const fight = battleOf(wedge(TURNS, others) + props + lasting(200), DEFINITIONS);
    expect(spread(fight.run(65))).toEqual(SHAPE);
    expect(spread(fight.run(70))).toEqual(SHAPE);
    expect(offBy(fight.run(), 'lead', 3000, 3000)).toBeLessThan(40);
    expect(fight.unit('left').x - fight.unit('right').x).toBeCloseTo(300, -1.5);
  });

  it("goes on with its leader's orders when that one is lost", () => {
    const sniper = `<weapon id="shot" kind="beam" damage="900" ammo="1"/>${ship('sniper', '<section health="50"/><mount id="gun" weapon="shot"/>')}`;
    const ambush = trigger(
      '<time after="20"/>',
      `<spawn>${unit('sniper red', 1500, 0, 'heading="180" target="lead"')}</spawn>`,
    );
    const fight = battleOf(wedge(TURNS) + ambush + lasting(200), DEFINITIONS + sniper).run();
    expect(fight.unit('lead').status).toBe('destroyed');
    expect(offBy(fight, 'left', 3000, 3000)).toBeLessThan(40);
    expect(fight.distance('left', 'right')).toBeCloseTo(300, -1.3);
  });

  it('stays when only its leader is told to flee', () => {
    expect(manoeuvres(play(wedge('<flee/>') + unit('bastion red', 3000), 20), 'left')).toEqual([]);
  });

  it('closes at the pace of its slowest, and attacks what its leader is told to', () => {
    const fight = battleOf(
      wedge('<attack target="red"/>') + unit('buoy red', 5000) + unit('buoy red near', -3000),
      DEFINITIONS,
    );
    expect(spread(fight.run(40))).toEqual(SHAPE);
    expect(
      fight
        .run(70)
        .events('target', { unit: 'left', mount: undefined })
        .map(({ target }) => target),
    ).toEqual(['red', 'near']);
  });
});

it('a large ship makes a short move, though a craft that it has just launched lies near', () => {
  const carrier = `<ship id="carrier"><hull radius="160"/><hangar id="bay" ship="scout" interval="1"/></ship>`;
  const inside =
    ordered('carrier blue', 0, 0, `${move(400, 0)}<hold/>`) + unit('buoy red', 9000) + lasting(30);
  expect(offBy(battleOf(inside, carrier).run(), 'blue', 400, 0)).toBeLessThan(185);
});
