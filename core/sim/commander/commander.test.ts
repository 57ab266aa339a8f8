import { describe, expect, it } from 'vitest';
import { lasting, ordered, ship, trigger, unit } from '../../../tests/support/battle';
import { playChecked } from '../../../tests/support/checked-play';
import { armed, commanded, rank, SLOW } from '../../../tests/support/commanded';
import { withSidesSwapped } from '../rematch';
import { withCommanders } from './appoint';
import { describeGroup } from './plan';

const ENEMY = unit('barge red', 3000);
const ATTACK = [expect.objectContaining({ tag: 'attack', target: 'red' })];

describe('whom a commander leads', () => {
  it('is nobody in a faction without one', () => {
    const fight = commanded(unit('barge blue') + ENEMY, { blue: 'none' }).run(5);
    expect(fight.battle.state.plans).toBeUndefined();
    expect(fight.ordersOf('blue')).toEqual([]);
  });

  it("leaves out ships with an author's orders, their wing, and the ship that the player flies", () => {
    const fight = commanded(
      unit('barge blue flown') +
        ordered('barge blue leader', 0, 300, '<move x="0" y="9000"/>', 'group="wing"') +
        unit('barge blue follower', 100, 300, 'group="wing"') +
        unit('barge blue held', 0, -300, 'order="hold"') +
        unit('barge blue free', 0, -600) +
        ENEMY,
    ).run(1);
    expect(fight.groupOf('flown')).toBeDefined();
    fight.give({ type: 'seat', seat: 'pilot', unit: 0 }).run(1);
    expect(fight.battle.state.plans[0].groups.flatMap(({ members }) => members)).toEqual([
      fight.rowOf('free'),
    ]);
    expect(['flown', 'follower', 'held'].flatMap(fight.ordersOf)).toEqual([]);
    expect(fight.ordersOf('leader')).toEqual([{ tag: 'move', x: 0, y: 9000 }]);
  });

  it("gives way to a trigger's orders, and takes the ship again when they are over", () => {
    const orders = trigger(
      '<time after="2"/>',
      '<orders unit="blue" append="true"><hold seconds="3"/></orders>',
    );
    const fight = commanded(unit('barge blue') + ENEMY + orders);
    expect(fight.run(4).ordersOf('blue')).toEqual([{ tag: 'hold', seconds: 3 }]);
    expect(fight.run(3).ordersOf('blue')).toEqual(ATTACK);
  });

  it('leaves out a ship that its crew takes for repairs', () => {
    const yard =
      '<faction id="town" neutral="true"/>' +
      unit('buoy town yard', -2000, 0, '', '<market><repairs price="0"/></market>');
    const fight = commanded(unit('barge blue') + yard + ENEMY).run(2);
    fight.battle.sections.health[0] = 100;
    expect(fight.run(4).ordersOf('blue')).toMatchObject([{ tag: 'trade', at: 'yard' }]);
  });

  it('changes as the player hands ships over, takes them back and gives them orders', () => {
    const fight = commanded(unit('barge blue') + unit('barge blue kept', 0, 200) + ENEMY, { blue: 'none' });
    const hold = { type: 'order', units: [0], order: { tag: 'hold' }, queue: true };
    const handOver = { type: 'delegate', units: [0, 2, 99, -1] };
    fight.give(hold);
    expect(fight.give(handOver).run(2).ordersOf('blue')).toEqual(ATTACK);
    expect([fight.groupOf('kept'), fight.groupOf('red')]).toEqual([undefined, undefined]);
    expect(fight.give({ type: 'take-back', units: [0] }).groupOf('blue')).toBeUndefined();
    expect(fight.run(2).ordersOf('blue')).toEqual([]);
    fight.give(handOver).run(2);
    expect(fight.give(hold).run(4).ordersOf('blue')).toEqual([{ tag: 'hold' }]);
  });
});

describe('what a commander knows', () => {
  const fog =
    '<environment id="fog" sensor-range="500"/><scenery id="cloud" radius="400" solid="false" sensor-range="300"/>';
  const blind = ship('blind', armed('short', 1000, '<sensors range="700"/>'));

  it.each([
    ['beyond its sensors', 'blind', '', ''],
    ['in a nebula', 'barge', '<prop type="cloud" x="3000"/>', ''],
    ['across a table in fog', 'barge', '', 'environment="fog"'],
  ])('leaves out an enemy %s, until a friend is near it', (_, type, props, root) => {
    const planWith = (friend) =>
      commanded(unit(`${type} blue`) + ENEMY + props + friend, { more: fog + blind, root })
        .run(0.1)
        .groupOf('blue');
    expect(planWith('')).toMatchObject({ reason: 'search', target: undefined });
    expect(planWith(unit(`${type} blue spotter`, 2800, 0, 'order="hold"'))).toMatchObject({ target: 'red' });
  });
});

describe('a battle under commanders', () => {
  const fleet = (faction, x) =>
    rank(`barge ${faction} ${faction}-b`, 2, x) + rank(`racer ${faction} ${faction}-r`, 3, x, 300);
  const MIRRORED = fleet('blue', -2500) + fleet('red', 2500);

  it.each(['blue', 'red'])('is won by an admiral of %s against the same ships', (side) => {
    const fight = commanded(MIRRORED, { blue: 'none', [side]: 'admiral' }).run();
    expect(fight.ending().winners).toEqual([side]);
  });

  it('is fought out between two admirals, and goes on alike from a save', () => {
    const fight = commanded(MIRRORED, { red: 'admiral' });
    playChecked(fight.battle);
    expect(fight.events('status').length).toBeGreaterThan(4);
    expect(fight.events('manoeuvre', { manoeuvre: 'attack' })).toEqual([]);
  });

  it('still ends in a stalemate when nobody can be harmed', () => {
    const fight = commanded(rank('scout blue b', 2, 0) + rank('scout red r', 2, 1500), {
      red: 'admiral',
    }).run(400);
    expect(fight.ending()).toMatchObject({ outcome: 'draw', reason: expect.stringMatching(/stalemate/i) });
  });

  it('is not dragged out by a ship that keeps out of reach and gets nowhere', () => {
    const more = ship('hulk', armed('short', 1e6), SLOW);
    const fight = commanded(unit('sniper blue') + unit('hulk red', 1500), { more });
    expect(fight.run(170).stat('blue', 'hull')).toBe(300);
    expect(fight.run(100).ending().winners).toEqual(['red']);
  });

  it('is planned in turns for a very large fleet', () => {
    const fight = commanded(
      rank('barge blue b', 26, 0).replace(/y="(\d+)"/g, (_, y) => `y="${y * 60}"`) + ENEMY,
    );
    const waiting = () => fight.battle.state.roster.filter(({ orders }) => orders.length === 0).length - 1;
    fight.run(0.1);
    expect(waiting()).toBe(13);
    fight.run(1);
    expect(waiting()).toBe(0);
  });

  it('has a plan for every ship of a fleet that is spread wide', () => {
    const fight = commanded(
      rank('barge blue b', 60, 0) +
        unit('barge blue far', 20_000) +
        unit('barge red east', 21_000) +
        ENEMY +
        lasting(9),
    );
    const { groups } = fight.run(0.1).battle.state.plans[0];
    expect(new Set(groups.flatMap(({ members }) => members)).size).toBe(61);
    expect([fight.groupOf('b1').target, fight.groupOf('far').target]).toEqual(['red', 'east']);
  });
});

it('appoints commanders by faction, and keeps the enemy its own when sides are swapped', () => {
  const { setup } = commanded(unit('barge blue') + ENEMY, { blue: 'none' }).battle;
  const levels = ({ scenario }) => scenario.factions.map(({ commander }) => commander);
  const appointed = withCommanders(setup, { red: 'veteran' });
  expect(levels(appointed)).toEqual(['none', 'veteran']);
  expect(levels(withSidesSwapped(appointed))).toEqual(['veteran', 'none']);
});

it('says why a group does what it does', () => {
  expect(
    describeGroup({ members: [0], task: 'guard', reason: 'protected', target: 3 }, (row) => `Ship ${row}`),
  ).toBe('Guard, because an objective turns on keeping Ship 3.');
});
