import { describe, expect, it } from 'vitest';
import { battleOf, ordered, ship, SIDES, station, trigger, unit } from '../../../tests/support/battle';
import { firingRange, fort } from '../../../tests/support/gunnery';
import { expectResumes } from '../../../tests/support/resuming';
import { addPerk } from '../damage/perks';

const TORPEDO = 'kind="torpedo" damage="150" range="4000" speed="250" acceleration="100" turn-rate="90"';
const many = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join('');
const buoys = (count, type = 'buoy') =>
  many(count, (i) => unit(`${type} red t${i}`, 2500 + i * 150, i * 250));
const boats = (count, side = () => 'blue') => many(count, (i) => unit(`boat ${side(i)} b${i}`, 0, -i * 60));
const boat = (weapon, more = '') =>
  `<weapon id="tube" ${weapon}/>${ship('boat', `<mount id="tube" weapon="tube"/>${more}`)}`;
const kills = (watched) => watched.events('status', { status: 'destroyed' }).length;
const launches = (watched) => watched.events('fire', { mount: 'tube' }).length;

describe('fire is shared out', () => {
  const SIX = boat(`${TORPEDO} reload="1" ammo="2"`);

  it('six boats with two torpedoes each destroy six targets, with six torpedoes in one salvo', () => {
    const watched = battleOf(boats(6) + buoys(6), SIX).run(0.2);
    expect(launches(watched)).toBe(6);
    expectResumes(watched.run(2.1), 3);
    expect([kills(watched.run(60)), launches(watched)]).toEqual([6, 6]);
  });

  it('among allies, and among tubes that are loaded on the same tick', () => {
    const sides = `${SIDES.replace('id="blue"', 'id="blue" team="a"')}<faction id="green" team="a"/>`;
    const field = boats(4, (i) => (i % 2 ? 'green' : 'blue')) + buoys(1);
    const watched = battleOf(field, SIX, { sides }).run(60);
    expect([kills(watched), launches(watched)]).toEqual([1, 1]);
  });

  it('by boats that must turn to fire slow, unguided shots', () => {
    const shell = boat('damage="150" range="4000" speed="300" reload="1" ammo="2"');
    expect(kills(battleOf(boats(6) + buoys(6), shell).run(60))).toBe(6);
  });

  it('by guns that wind up, each of which keeps to its own target', () => {
    const lance = fort('kind="beam" damage="150" range="5000" charge="2" reload="30"');
    const watched = battleOf(many(3, (i) => unit(`fort blue b${i}`, 0, -i * 60)) + buoys(3), lance).run(1);
    expectResumes(watched, 2);
    expect(kills(watched)).toBe(3);
  });

  it.each([
    ['health', '<section health="400"/>', '', 3],
    [
      'a shield that the weapon is poor against',
      '<shield capacity="100"/><section health="50"/>',
      'vs-shield="0.25"',
      3,
    ],
    ['armor that it is good against', '<section health="50" armor="300"/>', 'vs-armor="4"', 1],
  ])('as many are sent as it takes, given %s', (_, inside, factors, count) => {
    const parts = boat(`${TORPEDO} ammo="2" ${factors}`) + station('mark', inside);
    const watched = battleOf(boats(6) + buoys(1, 'mark'), parts).run(60);
    expect([kills(watched), launches(watched)]).toEqual([1, count]);
  });

  it('more are sent against point defense', () => {
    const parts = `${boat(`${TORPEDO} ammo="2" health="10"`)}
      <weapon id="pd" kind="beam" damage="10" range="500" reload="1"/>
      <turret id="pd" weapon="pd" role="point-defense" turn-rate="3600"/>
      ${station('mark', '<section health="100"/><mount id="gun" turret="pd"/>')}`;
    const watched = battleOf(boats(6) + buoys(1, 'mark'), parts);
    expect(launches(watched.run(0.2))).toBe(3);
    expect(kills(watched.run(60))).toBe(1);
  });

  it('an order to attack wins', () => {
    const field = many(3, (i) => ordered(`boat blue b${i}`, 0, -i * 60, '<attack target="t0"/>')) + buoys(3);
    const watched = battleOf(field, SIX).run(3);
    expect(launches(watched)).toBe(6);
    expect([...watched.battle.missiles.target.subarray(0, 6)]).toEqual(Array(6).fill(3));
  });

  it('a gun says why it keeps its rounds, and one with no limit fires on', () => {
    const [few, endless] = ['ammo="5"', ''].map((ammo) =>
      firingRange(fort(`${TORPEDO} reload="1" ${ammo}`), buoys(1)).run(4),
    );
    expect([few.shots().length, few.reason()]).toEqual([1, 'covered']);
    expect(endless.shots().length).toBeGreaterThan(2);
  });

  it('a heavy gun passes over a small enemy for a large one in reach, but not otherwise', () => {
    const gun = fort('kind="beam" damage="500" range="1000" reload="10"');
    const small = unit('buoy red small', 300);
    expect(
      firingRange(gun, small + unit('bastion red large', 0, 800))
        .run(2)
        .struck(),
    ).toEqual(['large']);
    expect(
      firingRange(gun, small + unit('bastion red large', 0, 2000))
        .run(2)
        .struck(),
    ).toEqual(['small']);
  });
});

describe('a guided weapon whose target is gone', () => {
  const PARTS = `${fort(`${TORPEDO} lifetime="20" ammo="1"`)}
    <perk id="cloak" duration="60" cloaks="true"/>
    <ability id="hide" range="0" chance="0"><add-perk perk="cloak"/></ability>
    <ship id="ghost" abilities="hide"><engine speed="0"/><tactics retreats="false"/></ship>`;
  const LOST =
    unit('buoy red first', 1500) + trigger('<time after="2"/>', '<damage unit="first" amount="500"/>');

  it('turns to another, across a save', () => {
    const watched = firingRange(PARTS, LOST + unit('buoy red second', 2000, 900)).run(2.1);
    expectResumes(watched, 20);
    expect(watched.struck()).toEqual(['second']);
  });

  it('does so when its target cloaks', () => {
    const watched = firingRange(PARTS, unit('ghost red first', 1500) + unit('buoy red second', 2000, 900));
    const { battle } = watched.run(2);
    expect(battle.missiles.target[0]).toBe(1);
    addPerk(battle, 1, battle.rules.perks[0], 1);
    expect(watched.run(20).struck()).toEqual(['second']);
  });

  it.each([
    ['too far off', unit('buoy red second', 9000)],
    ['hidden in a nebula', `${unit('buoy red second', 2000, 900)}<prop type="fog" x="2000" y="900"/>`],
  ])('burns out when the only other is %s', (_, other) => {
    const fog = '<scenery id="fog" radius="300" solid="false" sensor-range="200"/>';
    const watched = firingRange(PARTS + fog, LOST + other);
    expect([watched.run(2).battle.missiles.count, watched.run(2).battle.missiles.count]).toEqual([1, 0]);
  });
});
