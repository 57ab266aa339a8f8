import { describe, expect, it } from 'vitest';
import { ADRIFT, battleOf, ship, station, unit } from '../../../tests/support/battle';
import { repeated } from '../../../tests/support/content';
import { LIMITS } from '../../limits';

/** Blue's drifting ship at the origin carries the gun under test. Its shots do no harm. */
function gunnery(others, { weapon = '', turret = '', mount = '', more = '' } = {}) {
  return battleOf(
    unit('own blue') + others,
    `<weapon id="w" damage="0" ${weapon}/><turret id="t" weapon="w" ${turret}/>
     ${ship('own', `<mount id="gun" turret="t" ${mount}/>`, ADRIFT)}${more}`,
  );
}

const AHEAD = unit('buoy red', 500);

describe('a turret', () => {
  it('pivots at its rate and holds fire until it bears', () => {
    const fight = gunnery(unit('buoy red', 0, 500), { turret: 'turn-rate="30"' });
    expect(fight.run(1).unit('blue').swing).toBeCloseTo(30);
    expect(fight.run(3).events('fire')[0].t).toBeCloseTo(3, 1);
  });

  it.each([
    ['inside', 400, 'arc="90"', true],
    ['outside', 600, 'arc="90"', false],
    ['inside, about its facing,', 600, 'arc="90" facing="90"', true],
    ['outside, about its facing,', 600, 'arc="90" facing="-90"', false],
  ])('with a target %s its arc', (_, y, mount, fires) => {
    const fight = gunnery(unit('buoy red', 500, y), { mount }).run(5);
    expect(fight.events('hit').length > 0).toBe(fires);
    expect(Math.abs(fight.unit('blue').swing)).toBeLessThanOrEqual(45);
  });

  it.each([
    ['goes the long way round its dead zone', 'arc="340"', true],
    ['goes the short way when it has none', '', false],
  ])('%s', (_, mount, passesNose) => {
    const fight = gunnery(unit('drifter red', -500, 200), { mount })
      .run(3)
      .push('red', 0, -100);
    const swings = [];
    fight.run(7, () => swings.push(Math.abs(fight.unit('blue').swing)));
    expect(Math.min(...swings) < 5).toBe(passesNose);
    expect(fight.unit('blue').swing).toBeLessThan(-90);
  });

  it.each([
    ['a crossing target', [0, 0], [0, 150]],
    ['from a moving ship', [0, 150], [0, 0]],
    ['when both move', [40, -80], [-30, 90]],
  ])('leads %s so that every shot hits', (_, own, theirs) => {
    const fight = gunnery(unit('drifter red', 800, -400), {
      weapon: 'speed="400" range="3000" ammo="5"',
      turret: 'turn-rate="3600"',
    });
    fight
      .push('blue', ...own)
      .push('red', ...theirs)
      .run(12);
    expect(fight.events('hit')).toHaveLength(5);
  });

  it('holds fire on a target that outruns its shots', () => {
    const fight = gunnery(unit('drifter red', 100), { weapon: 'speed="100"' });
    expect(fight.push('red', 150, 0).run(3).events('fire')).toEqual([]);
  });
});

describe('firing', () => {
  it.each([
    ['one barrel', 'reload="0.5"', '', 20],
    ['barrels in turn', 'reload="0.5"', 'barrels="2"', 40],
    ['a reload shorter than a tick', 'reload="0.02"', '', 499],
    ['until the ammunition is gone', 'reload="0.5" ammo="3"', '', 3],
  ])('%s', (_, weapon, turret, shots) => {
    expect(gunnery(AHEAD, { weapon, turret }).run(10).events('fire')).toHaveLength(shots);
  });

  it.each(['bullet', 'beam'])("a %s's range runs from the muzzle to the hull", (kind) => {
    const at = (x) =>
      gunnery(unit('buoy red', x), { weapon: `kind="${kind}" range="500"`, mount: 'x="10"' }).run(2);
    expect(at(523).events('hit')[0].x).toBeCloseTo(509);
    expect(at(525).events('fire')).toEqual([]);
  });

  it('scatters pellets over the full width of the spread', () => {
    const { shots } = gunnery(AHEAD, { weapon: 'pellets="64" spread="20"' }).run(0.1).battle;
    const angles = Array.from(
      { length: shots.count },
      (_, i) => (Math.atan2(shots.vy[i], shots.vx[i]) * 180) / Math.PI,
    );
    expect(angles).toHaveLength(64);
    // On any seed: 64 pellets miss the outer eighth of one side once in 5,000 shots.
    for (const widest of [-Math.min(...angles), Math.max(...angles)]) {
      expect(widest).toBeGreaterThan(7.5);
      expect(widest).toBeLessThanOrEqual(10.01);
    }
  });

  it('a beam hits at once, as often as its accuracy says', () => {
    const fight = gunnery(AHEAD, { weapon: 'kind="beam" accuracy="0.6" reload="0.02"' }).run(30);
    expect(fight.events('hit').length / fight.events('fire').length).toBeCloseTo(0.6, 1);
    expect(fight.battle.shots.count).toBe(0);
  });
});

describe('a shot', () => {
  it("inherits its shooter's velocity", () => {
    const fight = gunnery(unit('drifter red', 500), { weapon: 'speed="800"' });
    const { shots } = fight.push('blue', 50, 70).push('red', 50, 70).run(0.1).battle;
    expect([shots.vx[0], shots.vy[0]]).toEqual([expect.closeTo(850), expect.closeTo(70)]);
  });

  it('is spent at the end of its range', () => {
    const fight = gunnery(unit('drifter red', 500), { weapon: 'speed="500" range="1000" ammo="1"' });
    expect(fight.run(0.1).push('red', 0, 500).run(1.8).battle.shots.count).toBe(1);
    expect(fight.run(0.2).battle.shots.count).toBe(0);
  });

  it.each([700, 9000, 100_000])('at %i m/s cannot tunnel through a hull 10 cm thick', (speed) => {
    const more = '<station id="foil"><hull shape="0.05,30 -0.05,30 -0.05,-30 0.05,-30"/></station>';
    const fight = gunnery(unit('foil red', 777), { weapon: `speed="${speed}" ammo="3"`, more }).run(5);
    expect(fight.events('hit').map(({ x }) => x)).toEqual(Array(3).fill(expect.closeTo(776.95)));
  });

  it('strikes a hull that would jump over it within one tick', () => {
    const fight = gunnery(unit('drifter red', 900), { weapon: 'speed="100" ammo="1"' });
    expect(fight.run(1).push('red', -9000, 0).run(0.1).events('hit')).toHaveLength(1);
  });

  describe.each(['bullet', 'beam'])('that is a %s', (kind) => {
    it.each([
      ['passes a friend', unit('buoy blue between', 250), ['red']],
      ['passes scenery that is not solid', '<prop type="mist" x="250"/>', ['red']],
      ['is stopped by a rock', '<prop type="rock" x="250"/>', []],
      ['strikes the first enemy in its way', unit('buoy red between', 250), ['between']],
      [
        'passes an enemy inside its circle but outside its outline',
        unit('buoy red between', 250, 16),
        ['red'],
      ],
    ])('%s', (_, between, struck) => {
      const fight = battleOf(
        unit('own blue', 0, 0, 'target="red"') + AHEAD + between,
        `<weapon id="w" kind="${kind}" reload="9"/><scenery id="mist" solid="false"/>
         ${station('own', '<mount id="gun" weapon="w"/>')}`,
      ).run(2);
      expect(fight.events('fire')).toHaveLength(1);
      expect(fight.events('hit').map(({ target }) => target)).toEqual(struck);
    });
  });
});

it('waits while the limit on shots in flight is reached, and then fires again', () => {
  const fight = battleOf(
    unit('hose blue') + unit('bastion red', 50_000),
    `<weapon id="w" damage="0" range="1e5" speed="2000" reload="0.02" pellets="64"/>
     <turret id="t" weapon="w" barrels="8"/>
     ${station(
       'hose',
       repeated(100, (i) => `<mount id="m${i}" turret="t"/>`),
     )}`,
  );
  const { shots, state } = fight.battle;
  fight.run(0.4);
  expect(shots.count).toBeLessThanOrEqual(LIMITS.shotsInFlight);
  expect(shots.count).toBeGreaterThan(LIMITS.shotsInFlight - 64);
  expect(state.heldFireAt).toBeGreaterThan(0);
  shots.count = 0;
  fight.run(1 / 30);
  expect(shots.count).toBeGreaterThan(0);
});
