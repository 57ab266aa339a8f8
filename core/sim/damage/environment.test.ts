import { expect, it } from 'vitest';
import { battleOf, lasting, ship, unit } from '../../../tests/support/battle';

const DEFINITIONS = `<environment id="nebula" sensor-range="400"/><environment id="shards" debris="10" safe-speed="50"/>
  <scenery id="cloud" radius="300" solid="false" sensor-range="400"/>
  <scenery id="shards" radius="300" solid="false" debris="10" safe-speed="50"/>
  ${ship('raider', '<mount id="gun" turret="ray"/>')}`;
const NEBULA = { root: 'environment="nebula"' };
const cloud = (x) => `<prop type="cloud" x="${x}" y="0"/>`;

it.each([
  ['within sensor range in a nebula', 410, '', NEBULA, 'destroyed'],
  ['beyond it', 430, '', NEBULA, 'active'],
  ['in a cloud', 900, cloud(900), {}, 'active'],
  ['seen from a cloud', 900, cloud(0), {}, 'active'],
  ['beyond a cloud', 900, cloud(450), {}, 'destroyed'],
])('a target %s', (_, x, props, options, status) => {
  expect(
    battleOf(unit('tower blue') + unit('buoy red', x) + props, DEFINITIONS, options)
      .run(3)
      .unit('red').status,
  ).toBe(status);
});

it('a ship closes in a nebula until it sees its enemy', () => {
  const fight = battleOf(unit('raider blue') + unit('buoy red', 3000), DEFINITIONS, NEBULA).run();
  expect(fight.ending().outcome).toBe('victory');
  expect(fight.distance('blue', 'red')).toBeLessThan(420);
});

it.each([
  [50, '', 'environment="shards"', 0],
  [150, '', 'environment="shards"', 100],
  [150, '<prop type="shards" x="700" y="0"/>', '', 40],
])('debris damages a ship at %i m/s (%s%s) by %i in 10 s', (speed, props, root, damage) => {
  const fight = battleOf(unit('drifter blue') + props + lasting(10), DEFINITIONS, { root })
    .push('blue', speed, 0)
    .run();
  expect(500 - fight.stat('blue', 'hull')).toBeCloseTo(damage);
});
