import { expect, it } from 'vitest';
import { battleOf, station, unit } from '../../../tests/support/battle';

/** Blue's tower fires 100 a second at red's hull, whose tail is toward it unless `attributes` turn it. */
function shell(hull, attributes = '', children = '') {
  return battleOf(unit('tower blue') + unit('hulk red', 500, 0, attributes, children), station('hulk', hull));
}

const taken = (fight) => fight.events('hit').map(({ damage, armor }) => [damage, armor]);

it('uses up armor point for point, then health, and counts only what was taken', () => {
  const fight = shell('<section health="120" armor="150"/>').run();
  expect(taken(fight)).toEqual([
    [100, 100],
    [100, 50],
    [70, 0],
  ]);
  expect(fight.events('status')).toMatchObject([{ unit: 'red', status: 'destroyed', by: 'blue' }]);
});

it('starts a unit with the damage that the scenario gives it, armor first', () => {
  const fight = shell('<section health="120" armor="150"/>', '', '<damage amount="180"/>').run();
  expect(taken(fight)).toEqual([[90, 0]]);
});

it.each([
  ['nose', 'heading="180"', 1, 'fore'],
  ['tail', '', 1, 'aft'],
  ['side', 'heading="90"', 1, 'middle'],
  ['side of a hull with a long first section', 'heading="90"', 4, 'fore'],
])('lands a hit on the %s there two times in three, and otherwise at random', (_, heading, share, struck) => {
  const fight = shell(
    `<section id="fore" health="1e9" share="${share}"/><section id="middle" health="1e9"/><section id="aft" health="1e9"/>`,
    heading,
  ).run(1000);
  for (const section of ['fore', 'middle', 'aft']) {
    const expected = section === struck ? 2 / 3 + 1 / 9 : 1 / 9;
    expect(Math.abs(fight.events('hit', { section }).length / 1000 - expected)).toBeLessThan(0.04);
  }
});

it('destroys the unit with any vital section', () => {
  const fight = shell('<section id="fore" health="1e9"/><section id="aft" health="100"/>').run();
  expect(fight.events('hit', { section: 'aft' })).toHaveLength(1);
  expect(fight.ending().outcome).toBe('victory');
});

it('outlives a section that is not vital, whose guns fall silent', () => {
  const fight = shell(`<section id="fore" health="2000"/><section id="aft" health="100" vital="false"/>
    <mount id="lost" weapon="sting" facing="180" section="aft"/><mount id="kept" weapon="sting" facing="180"/>`).run();
  const lastFire = (mount) => fight.events('fire', { mount }).at(-1).t;
  expect(fight.events('hit', { unit: 'blue' })).toHaveLength(21);
  expect(fight.events('fire', { mount: 'lost' }).length).toBeLessThan(6);
  expect(lastFire('kept')).toBeGreaterThan(19);
});

it('destroys a unit with no vital section when all are gone', () => {
  const fight = shell(
    '<section id="a" health="100" vital="false"/><section id="b" health="100" vital="false"/>',
  );
  expect(taken(fight.run())).toHaveLength(2);
  expect(fight.unit('red').status).toBe('destroyed');
});

it('gives the unit that is first in the file no advantage', () => {
  const fight = battleOf(unit('tower blue') + unit('tower red', 500, 0, 'heading="180"')).run();
  expect([fight.unit('blue').status, fight.unit('red').status]).toEqual(['destroyed', 'destroyed']);
});
