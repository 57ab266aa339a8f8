import { describe, expect, it } from 'vitest';
import { battleOf, lasting, ship, SIDES, trigger, unit, watch } from '../../../tests/support/battle';
import { withSidesSwapped } from '../rematch';
import { startBattle } from '../start';
import { obey } from './obey';
import { REASONS } from './reasons';
import { IDLE_STICK } from './state';

const HULLS = `<weapon id="slug" damage="50" range="1000" speed="1000" reload="0.5"/>
  <weapon id="dart" kind="missile" damage="500" range="2000" speed="400" reload="1" ammo="2"/>
  <turret id="slow" weapon="slug" turn-rate="30"/>
  <ability id="zap" range="2000" cooldown="60"><inflict-damage amount="7"/></ability>
  ${ship('ace', '<mount id="gun" weapon="slug"/><mount id="tube" weapon="dart"/>').replace('id="ace"', 'id="ace" abilities="zap"')}
  ${ship('barge', '<section health="1200"/>', 'speed="20"')}
  ${ship('gunboat', '<mount id="top" turret="slow" arc="200"/>')}`;

function fightOf(inside, options = {}) {
  const fight = battleOf(inside, HULLS, options);
  const give = (...commands) => (commands.forEach((command) => obey(fight.battle, command)), fight);
  return Object.assign(fight, { give, hold: (stick) => give({ type: 'stick', ...IDLE_STICK, ...stick }) });
}
const PILOT = { type: 'seat', seat: 'pilot', unit: 0 };
const FAR = unit('bastion red far', 0, 50_000);

describe('a pilot', () => {
  it('thrusts, coasts, strafes, turns at the rate of the hull, and brakes', () => {
    const fight = fightOf(unit('ace blue') + FAR).give(PILOT);
    expect(fight.run(1).unit('blue').speed).toBe(0);
    expect(fight.hold({ thrust: 1 }).run(1).unit('blue').vx).toBeCloseTo(40);
    expect(fight.hold({}).run(1).unit('blue').vx).toBeCloseTo(40);
    expect(fight.hold({ strafe: 1 }).run(1).unit('blue').vy).toBeGreaterThan(15);
    expect(fight.hold({ turn: -1 }).run(0.5).unit('blue').heading).toBeCloseTo(-45);
    expect(fight.hold({ face: 1 }).run(2).unit('blue').heading).toBeCloseTo(57.3, 1);
    expect(fight.hold({ brake: true }).run(4).unit('blue').speed).toBeCloseTo(0);
  });

  it('fires guns, missiles and abilities only by hand, and a tap between two ticks counts', () => {
    const fight = fightOf(unit('ace blue') + unit('bastion red', 600)).give(PILOT);
    const fired = () => fight.events('fire').map(({ mount }) => mount);
    expect([fight.run(5) && fired(), fight.events('ability')]).toEqual([[], []]);
    fight.hold({ guns: true }).hold({}).run(2);
    fight.hold({ missiles: true }).run(5);
    expect(fired()).toEqual(['gun', 'tube', 'tube']);
    for (let i = 0; i < 2; i++) fight.give({ type: 'ability', number: 0 }).run(1);
    expect(fight.stat('red', 'hull')).toBe(1e9 - 50 - 1000 - 7);
  });

  it('is helped to hit by a few degrees, and no more', () => {
    const hits = (y) =>
      fightOf(unit('ace blue') + unit('bastion red', 800, y))
        .give(PILOT)
        .hold({ guns: true })
        .run(3)
        .events('hit').length;
    expect([hits(35) > 0, hits(90)]).toEqual([true, 0]);
  });

  it('launches at the locked target, and keeps the battle from a stalemate', () => {
    const fight = fightOf(unit('ace blue') + unit('bastion red a', 600) + unit('buoy red b', 900, 500));
    fight.give(PILOT, { type: 'lock', target: 2 }).hold({ missiles: true }).run(0.5);
    expect(fight.hold({}).run(100).unit('b').status).toBe('destroyed');
    expect(fight.ending().outcome).toBeUndefined();
  });

  it('jumps to the nearest playable ship, then takes command, and the crew takes back what is left', () => {
    const kill = (seconds, id) =>
      trigger(`<time after="${seconds}"/>`, `<damage unit="${id}" amount="1e6"/>`);
    const ships =
      unit('ace blue a') + unit('ace blue b', 100, 0, 'playable="false"') + unit('ace blue c', -300);
    const fight = fightOf(ships + FAR + kill(1, 'a') + kill(9, 'c')).give(PILOT);
    const { player } = fight.battle.state;
    expect(fight.give({ ...PILOT, unit: 1 }, { ...PILOT, unit: 3 }) && player.unit).toBe(0);
    expect(fight.run(2) && player.unit).toBe(2);
    expect(
      fight.hold({ brake: true }).run(3).give({ type: 'seat', seat: 'none' }).run(3).unit('c').speed,
    ).toBeGreaterThan(50);
    expect(fight.give({ ...PILOT, unit: 2 }).run(2) && player.seat).toBe('command');
  });
});

describe('a gunner', () => {
  it('swings the turret at its own rate within its arc, and fires where it points', () => {
    const fight = fightOf(unit('gunboat blue', 0, 0, 'order="hold"') + FAR + lasting(99));
    fight.give({ type: 'seat', seat: 'turret', unit: 0, gun: 0 });
    expect(fight.hold({ aimY: 500 }).run(1).unit('blue').swing).toBeCloseTo(30);
    expect(fight.hold({ aimX: -500, aimY: 1 }).run(9).unit('blue').swing).toBeCloseTo(100);
    expect(fight.events('fire')).toEqual([]);
    const { shots } = fight.hold({ aimY: 500 }).run(1).hold({ aimY: 500, guns: true }).run(0.1).battle;
    expect([shots.count, Math.round(shots.vy[0])]).toEqual([1, 1000]);
  });
});

describe('a commander', () => {
  const pair = unit('scout blue a', 0, 0, 'group="g"') + unit('scout blue b', 0, 200, 'group="g"');
  const order = (units, what, queue = false) => ({ type: 'order', units, order: what, queue });

  it('sends ships somewhere side by side, queues orders, and has no say over the enemy', () => {
    const fight = fightOf(pair + unit('scout red', 0, 50_000, 'order="hold"') + lasting(99));
    fight
      .give(order([0, 1, 2], { tag: 'move', x: 1000, y: 0 }), order([0, 1], { tag: 'hold' }, true))
      .run(40);
    expect(['a', 'b', 'red'].map((id) => Math.round(fight.unit(id).x / 200))).toEqual([5, 5, 0]);
    expect(fight.distance('a', 'b')).toBeGreaterThan(150);
  });

  it('moves one ship of a wing without the rest', () => {
    const fight = fightOf(pair + lasting(99))
      .give(order([1], { tag: 'move', x: 1000, y: 200 }))
      .run(30);
    expect([fight.unit('a').x, fight.unit('b').x > 900]).toEqual([0, true]);
  });

  it('focuses fire and sets priorities, and each turret tells why it chose its target', () => {
    const fight = fightOf(
      unit('tower blue') +
        unit('bastion red near', 300) +
        unit('bastion red far', 800) +
        unit('drifter red odd', 0, 900),
    );
    const guns = [{ unit: 0, gun: 0 }];
    const choice = () => {
      const { mounts, state } = fight.run(0.4).battle;
      return `${state.roster[mounts.target[0]].id}: ${REASONS[mounts.reason[0]]}`;
    };
    expect(choice()).toMatch(/^near: .*ship's target/);
    expect(fight.give({ type: 'focus', guns, target: 2 }) && choice()).toMatch(/^far: .*ordered/);
    fight.give(
      { type: 'focus', guns, target: -1 },
      { type: 'stance', units: [0], stance: 'aggressive' },
      { type: 'priority', guns, priority: ['corvette'] },
    );
    expect(choice()).toMatch(/^odd: .*priorities/);
  });

  it.each([
    [true, 'surrendered'],
    [false, 'destroyed'],
    [undefined, 'surrendered'],
  ])('answers an offer to surrender with %s', (accept, status) => {
    const sides = SIDES.replaceAll(' accepts-surrender="false"', '');
    const fight = fightOf(unit('gunboat blue') + unit('barge red', 500), { sides });
    const { player } = fight.give({ type: 'seat', seat: 'command' }).battle.state;
    while (player.offers.length === 0 && !fight.battle.state.result) fight.run(0.2);
    expect(fight.run(5).unit('red').status).toBe('active');
    if (accept !== undefined) fight.give({ type: 'surrender', unit: 1, accept });
    expect(fight.run(60).unit('red').status).toBe(status);
  });
});

it('tells the outcome from the other side once sides are swapped', () => {
  const { setup } = fightOf(
    unit('tower blue') + unit('buoy red a', 300) + FAR + '<objective><destroyed unit="a"/></objective>',
  ).battle;
  const endingOf = (each) => watch(startBattle(each, [])).run().ending();
  expect(endingOf(withSidesSwapped(setup))).toMatchObject({ outcome: 'defeat', winners: ['blue'] });
  expect(endingOf(withSidesSwapped(withSidesSwapped(setup)))).toEqual({
    ...endingOf(setup),
    outcome: 'victory',
  });
});
