import { describe, expect, it } from 'vitest';
import { battleOf, SIDES, station, TOUGH, unit } from '../../../../tests/support/battle';
import { barge, damageTaken, expectToResume, oneShot } from '../../../../tests/support/warheads';
import { hullOfUnit } from '../../battle';
import { detonate } from '../detonations';

describe('factors', () => {
  const LAYERED = station(
    'layered',
    '<shield capacity="60" recharge="0"/><section armor="20" health="900"/>',
  );

  /** The shell is set off by hand, since a gun would not fire one that can do no harm. */
  function struck(factors, type) {
    const fight = oneShot(`damage="100" ${factors}`, unit(`${type} red`, 5000), LAYERED).run(0.1);
    const [gun] = hullOfUnit(fight.battle, 0).guns;
    detonate(fight.battle, { shooter: 0, gun, unit: 1, missile: -1, x: 4986, y: 0, dx: 1, dy: 0 });
    return fight;
  }

  it.each([
    ['', [60, 20, 20]],
    // 20 of the 100 empty the shield, 40 the armor, and the other 40 count double.
    ['vs-shield="3" vs-armor="0.5" vs-hull="2"', [60, 20, 80]],
    ['vs-shield="0.5"', [50, 0, 0]],
    ['vs-shield="0"', [0, 0, 0]],
    ['vs-armor="0"', [60, 0, 0]],
    ['vs-hull="0"', [60, 20, 0]],
  ])('%s takes %j from shield, armor and health', (factors, taken) => {
    const fight = struck(factors, 'layered');
    const left = ['shield', 'armor', 'hull'].map((stat) => fight.stat('red', stat));
    expect([60 - left[0], 20 - left[1], 900 - left[2]]).toEqual(taken);
  });

  it('a layer that is not there stops nothing', () => {
    const fight = struck('vs-shield="0" vs-armor="0"', 'bastion');
    expect(damageTaken(fight)).toEqual({ red: 100 });
  });

  it('a hit that does no harm does not put off a stalemate', () => {
    expect(struck('vs-shield="0"', 'layered').battle.state.lastProgress).toBe(0);
    expect(struck('vs-hull="0"', 'bastion').battle.state.lastProgress).toBe(0);
    expect(struck('vs-hull="0"', 'layered').battle.state.lastProgress).toBe(3);
  });
});

describe('a shield with an arc', () => {
  const GUARD = station('guard', `<shield capacity="900" arc="120"/>${TOUGH}`);

  it.each([
    [180, { shield: 10 }],
    [0, { shield: 0, unshielded: true }],
  ])('on a hull that heads %d° meets a shot from the west like this: %j', (heading, hit) => {
    const fight = oneShot('', unit('guard red', 500, 0, `heading="${heading}"`), GUARD).run(1);
    expect(fight.events('hit')).toMatchObject([hit]);
  });

  it.each([
    [-90, 5],
    [180, 0],
  ])('on a hull that heads %d° takes %d of a blast to its north', (heading, shield) => {
    const units = unit('bastion red struck', 500) + unit('guard red', 500, 64, `heading="${heading}"`);
    const [hit] = oneShot('blast-radius="100"', units, GUARD).run(1).events('hit', { target: 'red' });
    expect(hit.shield).toBeCloseTo(shield);
  });
});

describe('a blast', () => {
  // The shell bursts at x 486, and the hull of `near` is 50 m from there.
  const GROUP =
    unit('bastion red struck', 500) +
    unit('bastion red near', 500, 64) +
    unit('bastion red far', 500, -115) +
    unit('bastion blue friend', 440, -40);

  it.each(['bullet', 'beam', 'rocket'])(
    'of a %s fades to the edge, spares friends and hits nothing twice',
    (kind) => {
      const fight = oneShot(`kind="${kind}" damage="100" blast-radius="100"`, GROUP).run(3);
      expect(damageTaken(fight)).toEqual({ struck: 100, near: 50 });
      expect(fight.events('blast')).toMatchObject([{ unit: 'blue', weapon: 'shell', radius: 100 }]);
      expect(fight.battle.units.hits[0]).toBe(1);
    },
  );

  it('spares neutrals', () => {
    const sides = `${SIDES}<faction id="grey" neutral="true"/>`;
    const units = unit('bastion red', 500) + unit('bastion grey', 500, 64);
    expect(damageTaken(oneShot('blast-radius="100"', units, '', { sides }).run(2))).toEqual({ red: 10 });
  });

  it('goes off on scenery', () => {
    const units = `${unit('bastion red', 700)}<prop type="rock" x="500" y="0"/>`;
    const gun = `<weapon id="big" damage="100" blast-radius="600"/>${station('big', '<mount id="gun" weapon="big"/>')}`;
    const [hit] = battleOf(unit('big blue') + units, gun)
      .run(1)
      .events('hit');
    expect(hit).toMatchObject({ target: 'red', via: 'blast' });
    expect(hit.damage).toBeGreaterThan(45);
    expect(hit.damage).toBeLessThan(60);
  });

  it('of any size reaches what it should', () => {
    const units = unit('bastion red a', 500) + unit('bastion red b', 50_500);
    expect(damageTaken(oneShot('blast-radius="100000"', units).run(2))).toEqual({ a: 10, b: 5 });
  });
});

describe('a fuse', () => {
  it.each([300, 100_000])('bursts a shell of %d m/s that far from the hull', (speed) => {
    const fight = oneShot(
      `damage="100" speed="${speed}" blast-radius="80" fuse="20"`,
      unit('bastion red', 500),
    );
    expect(damageTaken(fight.run(3))).toEqual({ red: 75 });
    expect(fight.events('blast')[0].x).toBeCloseTo(466);
  });

  it.each([
    [53, { beside: 50 }],
    [55, { aimed: 50 }],
  ])('is set off by an enemy that it would miss by less (%d m off the line)', (y, taken) => {
    const units = unit('bastion red aimed', 1500) + unit('bastion red beside', 3000, y);
    const fight = oneShot('damage="100" speed="2000" blast-radius="80" fuse="40"', units).run(0.1);
    fight.battle.units.x[2] = 800;
    expect(damageTaken(fight.run(2))).toEqual(taken);
  });

  it('without a blast deals all of its damage', () => {
    expect(damageTaken(oneShot('fuse="50"', unit('bastion red', 500)).run(2))).toEqual({ red: 10 });
  });

  it('lets one shell bring down a whole salvo', () => {
    const arms = `
      <weapon id="flak" damage="100" blast-radius="120" fuse="40" ammo="1" range="600"/>
      <turret id="flak" weapon="flak" turn-rate="3600" role="point-defense"/>
      <weapon id="swarm" kind="missile" pellets="5" spread="10" health="10" speed="300" range="3000" ammo="1"/>
      ${station('guard', `${TOUGH}<mount id="gun" turret="flak"/>`)}
      ${station('silo', '<mount id="tube" weapon="swarm" facing="180"/>')}`;
    const fight = battleOf(unit('guard blue') + unit('silo red', 2000), arms).run(10);
    expect(fight.events('intercept')).toHaveLength(5);
    expect(fight.events('hit').map(({ via }) => via)).toEqual(Array(5).fill('blast'));
    expect(fight.battle.units.hits[0]).toBe(1);
  });
});

describe('a perk', () => {
  const BURN = '<perk id="burn" duration="2" harmful="true" damage-per-second="100"/>';

  it('goes on all that a shot reaches, and what it does is the shooter’s work', () => {
    const units = unit('buoy red a', 500) + unit('buoy red b', 500, 64);
    const fight = oneShot('damage="0" perk="burn" blast-radius="100"', units, BURN).run(1);
    expect(fight.events('hit', { perk: 'burn' })).toHaveLength(2);
    expectToResume(fight, 2);
    expect(fight.events('status', { by: 'blue' }).map((event) => event.unit)).toEqual(['a', 'b']);
  });

  it.each([
    [0, 0, 0],
    [0.25, 8, 24],
  ])('with a chance of %d comes with %d to %d of 64 hits', (chance, least, most) => {
    const shell = `pellets="64" perk="burn" perk-chance="${chance}"`;
    const { length } = oneShot(shell, unit('bastion red', 500), BURN).run(1).events('perk');
    expect(length).toBeGreaterThanOrEqual(least);
    expect(length).toBeLessThanOrEqual(most);
  });
});

describe('a push', () => {
  it.each([
    ['push="2000"', 20],
    ['push="-2000" kind="beam"', -20],
    ['push="1e12"', 400],
  ])('of %s gives 100 t %d m/s', (shell, speed) => {
    const fight = oneShot(shell, unit('barge red', 500)).run(0.5);
    expectToResume(fight, 0.5);
    expect(fight.unit('red').vx).toBeCloseTo(speed);
  });

  it('leaves a station where it is, and goes outward from a blast', () => {
    const units = unit('bastion red fixed', 500) + unit('barge red', 486, 164);
    const fight = oneShot('push="2000" blast-radius="300"', units).run(1);
    expect(fight.unit('fixed')).toMatchObject({ x: 500, speed: 0 });
    expect(fight.unit('red').vx).toBeCloseTo(0);
    expect(fight.unit('red').vy).toBeCloseTo(10);
  });

  it('does not carry a ship through the shots that follow', () => {
    const gun = `<weapon id="ram" push="-1e9" reload="0.1" range="9000"/>${station('ram', '<mount id="gun" weapon="ram"/>')}`;
    const fight = battleOf(unit('ram blue') + unit('barge red', 3000), gun + barge('barge')).run(8);
    expect(fight.events('fire').length - fight.battle.shots.count).toBe(fight.events('hit').length);
    expect(fight.unit('red').vx).toBeCloseTo(-400);
  });
});
