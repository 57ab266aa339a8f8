import { expect, it } from 'vitest';
import { battleOf, TOUGH, unit } from '../../../tests/support/battle';

const NOSE = '<mount id="nose" weapon="cannon"/>';
const type = (id, shipClass, radius, [speed, acceleration, turn], inside) =>
  `<ship id="${id}" class="${shipClass}"><hull radius="${radius}"/><engine speed="${speed}" acceleration="${acceleration}" turn-rate="${turn}"/>${inside}</ship>`;
const LIGHT = `<section health="100"/>${NOSE}`;
const DEFINITIONS = `<weapon id="cannon" range="700" speed="900" reload="0.3" spread="1"/><turret id="cannon" weapon="cannon"/>
  ${type('fighter', 'fighter', 12, [220, 140, 160], LIGHT)}${type('racer', 'fighter', 12, [400, 60, 50], LIGHT)}
  ${type('slug', 'cruiser', 100, [50, 8, 6], NOSE)}${type('frigate', 'frigate', 45, [120, 40, 60], '<mount id="top" turret="cannon"/>')}
  ${type('liner', 'cruiser', 100, [50, 10, 10], '<mount id="a" weapon="cannon" facing="-90" x="30" y="-20"/><mount id="b" weapon="cannon" facing="-90" x="-30" y="-20"/>')}
  <station id="fort"><hull radius="200"/>${TOUGH}</station><scenery id="moon" radius="900"/>`;

/** Plays from 2,400 m apart. `gaps` has the distance between the two circles on each tick. */
function duel(blue, red, seed, seconds, props = '') {
  const inside =
    unit(`${blue} blue`, -1200) +
    unit(`${red} red`, 1200, (seed - 1) * 30, `heading="${seed * 180 - (seed - 1) * 110}"`);
  const fight = battleOf(inside + props, DEFINITIONS, { root: `seed="${seed}"` });
  const { rules, units } = fight.battle;
  const radii = rules.hulls[units.hull[0]].radius + rules.hulls[units.hull[1]].radius;
  const gaps = [];
  return { fight: fight.run(seconds, () => gaps.push(fight.distance('blue', 'red') - radii)), gaps };
}

const PAIRS = [
  ['fighter', 'fighter'],
  ['racer', 'racer'],
  ['fighter', 'racer'],
  ['slug', 'slug'],
  ['slug', 'fighter'],
  ['slug', 'racer'],
  ['liner', 'liner'],
  ['liner', 'slug'],
];

it.each(PAIRS)('a %s and a %s fight it out without touching', (blue, red) => {
  for (const seed of [1, 2, 3]) {
    const { fight, gaps } = duel(blue, red, seed, 150);
    expect(fight.events('status', { status: 'destroyed' })).not.toEqual([]);
    expect(Math.min(...gaps)).toBeGreaterThan(5);
  }
});

it.each(
  ['fighter', 'frigate', 'slug'].flatMap((each) => [
    [each, 'rock'],
    [each, 'moon'],
  ]),
)('two of the %s type do not keep a %s between them', (each, rock) => {
  for (const seed of [1, 2, 3])
    expect(
      duel(each, each, seed, 120, `<prop type="${rock}" x="0" y="0"/>`).fight.events('status'),
    ).not.toEqual([]);
});

it.each(['fighter', 'frigate', 'slug'])('a %s goes round a moon to fire on a station', (each) => {
  expect(duel(each, 'buoy', 1, 120, '<prop type="moon" x="0" y="0"/>').fight.ending().outcome).toBe(
    'victory',
  );
});

it.each(['fighter', 'racer'])('a %s makes run after run, which hit and do not ram', (each) => {
  const { fight, gaps } = duel(each, 'fort', 1, 100);
  expect(gaps.filter((gap, i) => gap < 350 && gaps[i - 1] >= 350).length).toBeGreaterThanOrEqual(4);
  expect(Math.min(...gaps)).toBeGreaterThan(5);
  expect(fight.events('hit').length).toBeGreaterThan(Math.max(40, 0.9 * fight.events('fire').length));
});

it('a capital ship brings its broadside to bear and keeps it there', () => {
  const { fight } = duel('liner', 'fort', 1, 120);
  expect(fight.events('hit').filter(({ t }) => t > 60).length).toBeGreaterThan((0.95 * 2 * 60) / 0.3);
});
