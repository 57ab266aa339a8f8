import { expect, it } from 'vitest';
import { battleOf, lasting, station, TOUGH, trigger, unit } from '../../../tests/support/battle';
import { barge, damageTaken, expectToResume } from '../../../tests/support/warheads';
import { hullOfUnit } from '../battle';
import { aim } from './firing-solution';
import { FLIGHTS } from './flights';

const LIMPET = 'damage="300" blast-radius="150" fuse="100"';

/** Blue has laid a mine at each x, from a station that is far away. */
function field(xs, units, { mine = LIMPET, inside = '', more = '' } = {}) {
  const arms = `<weapon id="mine" kind="mine" ammo="0" ${mine}>${inside}</weapon>
    ${station('layer', '<mount id="rack" weapon="mine"/>')}${barge('barge')}${more}`;
  const fight = battleOf(unit('layer blue', 0, 50_000) + units, arms);
  for (const x of xs) {
    Object.assign(aim, { muzzleX: x, muzzleY: 0 });
    FLIGHTS.laid.launch(fight.battle, 0, hullOfUnit(fight.battle, 0).guns[0], 0);
  }
  return fight;
}

const ends = (fight) => fight.events('mine').map(({ state, by }) => `${state} ${by}`);

it.each([100, 9000])(
  'a mine bursts on an enemy that comes within its fuse at %d m/s, and not on a friend',
  (speed) => {
    const fight = field([0], unit('barge red', 2.5 * speed + 114) + unit('bastion blue friend', 0, 50));
    fight.push('red', -speed, 0).run(2);
    expectToResume(fight, 1);
    expect(ends(fight)).toEqual(['triggered red']);
    expect(damageTaken(fight)).toEqual({ red: 100 });
  },
);

it('takes a second to arm', () => {
  const fight = field([0], unit('barge red', 50)).run(2);
  expect(fight.events('mine')).toMatchObject([{ t: 1, state: 'triggered' }]);
});

it('without a fuse has to be touched', () => {
  const fight = field([0], unit('barge red', 200), { mine: 'push="1000"' }).push('red', -100, 0).run(3);
  expect(damageTaken(fight)).toEqual({ red: 10 });
  expect(fight.unit('red').vx).toBeCloseTo(-90);
});

it('stays where it is for its lifetime', () => {
  const fight = field([70], unit('barge red', 900), { mine: 'lifetime="5"' }).run(4.9);
  expect([fight.battle.missiles.count, fight.battle.missiles.x[0]]).toEqual([1, 70]);
  expect(ends(fight.run(0.2))).toEqual(['expired null']);
  expect(fight.battle.missiles.count).toBe(0);
});

it('outlives its layer, and does not keep a side in the battle', () => {
  const loss = trigger('<time after="1"/>', '<damage unit="blue" amount="9999"/>');
  const alone = field([0], unit('barge red', 400) + loss).run(5);
  expect(alone.ending()).toMatchObject({ outcome: 'defeat', seconds: 1 });
  const fight = field([0], unit('barge red', 400) + unit('buoy blue other', 0, 9000) + loss);
  expect(damageTaken(fight.push('red', -100, 0).run(5))).toEqual({ red: 100 });
});

it('a field is not spent on a ship that its first mine destroys', () => {
  const fight = field([0, 10, 20], unit('buoy red', 50) + lasting(5)).run(3);
  expect(fight.battle.missiles.count).toBe(2);
});

it("an enemy's blast sweeps mines, which do not go off", () => {
  const more = `<weapon id="big" damage="100" blast-radius="400"/>${station('big', `${TOUGH}<mount id="gun" weapon="big"/>`)}`;
  const units = unit('big red', 0, 900, 'heading="-90"') + unit('bastion blue bait', 0, 100);
  const fight = field([-200, 200, 900], units, { more }).run(1.2);
  expect(fight.events('mine', { state: 'swept', by: 'red' })).toHaveLength(2);
  expect(fight.events('blast', { weapon: 'mine' })).toEqual([]);
});

it('a mine that splits sends its pieces at the enemy', () => {
  const inside = '<split weapon="dart" count="3" distance="500" spread="1"/>';
  const fight = field([0], unit('bastion red', 0, -400), { mine: '', inside, more: '<weapon id="dart"/>' });
  expect(damageTaken(fight.run(3))).toEqual({ red: 30 });
});

it.each([
  ['a station', unit('buoy red', 0, 600), 0, 3],
  ['a ship that is leaving', unit('barge red', 0, 600), 20, 3],
  ['a ship that is coming', unit('barge red', 0, 600), -20, 6],
])('near %s, a captain keeps half of the mines or lays them all', (_, enemy, speed, laid) => {
  const arms = `<weapon id="mine" kind="mine" ammo="6" range="3000"/>${barge('barge')}
    ${barge('layer', '<mount id="rack" weapon="mine"/>')}`;
  const fight = battleOf(unit('layer blue', -500) + enemy, arms).push('blue', 100, 0);
  expect(fight.push('red', 0, speed).run(10).events('fire')).toHaveLength(laid);
});
