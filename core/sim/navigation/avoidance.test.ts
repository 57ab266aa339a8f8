import { describe, expect, it } from 'vitest';
import { battleOf, ship, unit } from '../../../tests/support/battle';
import { nextRandom, seedRandom } from '../../math/random';

const RAIDER = ship('raider', '<mount id="gun" weapon="ray"/><tactics range="300"/>');
const ROCK_RADIUS = 100;
const SHIP_RADIUS = 20;

/** Sends a ship past some rocks to destroy a buoy, and tells how near it came to touching one. */
function cross(rocks, seed = 1) {
  const props = rocks.map(([x, y]) => `<prop type="rock" x="${x}" y="${y}"/>`).join('');
  const fight = battleOf(unit('raider blue') + unit('buoy red', 4000) + props, RAIDER, {
    root: `seed="${seed}"`,
  });
  let clearance = Infinity;
  fight.run(Infinity, () => {
    const at = fight.unit('blue');
    for (const [x, y] of rocks)
      clearance = Math.min(clearance, Math.hypot(at.x - x, at.y - y) - ROCK_RADIUS - SHIP_RADIUS);
  });
  return { ...fight.ending(), clearance };
}

function row(count, place) {
  return Array.from({ length: count }, (_, i) => place((i - (count - 1) / 2) * 2 * ROCK_RADIUS));
}

describe.each([1, 2, 3, 4])('on seed %i a ship gets by without touching', (seed) => {
  it.each([
    ['a rock dead ahead', [[1200, 0]]],
    ['a rock just off its nose', [[130, 0]]],
    ['a wall', row(11, (y) => [1500, y])],
    ['a slanting wall', row(11, (y) => [1500 + y * 0.8, y * 0.8])],
    ['a funnel', row(9, (y) => [2000 - Math.abs(y) * 0.8, y * 0.8])],
    [
      'a pocket',
      [...row(5, (y) => [2000, y]), ...row(4, (x) => [1500 + x, -400]), ...row(4, (x) => [1500 + x, 400])],
    ],
    ['a rock that hides its target', [[3850, 0]]],
  ])('%s', (_, rocks) => {
    const { outcome, clearance } = cross(rocks, seed);
    expect(outcome).toBe('victory');
    expect(clearance).toBeGreaterThan(0);
  });
});

it('takes a gap in a wall that is wide enough', () => {
  const wall = row(21, (y) => [1500, y]).filter(([, y]) => y !== 0);
  expect(cross(wall).seconds).toBeCloseTo(cross([]).seconds, 0);
});

it('backs out of the notch between two rocks', () => {
  const fight = battleOf(
    `${unit('raider blue', -67)}${unit('buoy red', 4000)}<prop type="rock" y="-100"/><prop type="rock" y="100"/>`,
    RAIDER,
  );
  expect(fight.push('blue', 30, 5).run().ending().outcome).toBe('victory');
});

it.each(Array.from({ length: 20 }, (_, i) => i))('crosses random field of rocks %i', (seed) => {
  const random = seedRandom(seed);
  const rocks = [];
  while (rocks.length < 40) {
    const [x, y] = [500 + nextRandom(random) * 2500, nextRandom(random) * 2400 - 1200].map(Math.round);
    if (rocks.every((rock) => Math.hypot(rock[0] - x, rock[1] - y) > 2 * ROCK_RADIUS)) rocks.push([x, y]);
  }
  const { outcome, clearance } = cross(rocks, seed);
  expect(outcome).toBe('victory');
  expect(clearance).toBeGreaterThan(0);
});

it.each([
  ['station', unit('buoy blue other', 1000)],
  ['ship that holds', unit('scout blue other', 1000, 0, 'order="hold"')],
  ['ship that comes head on', unit('scout blue other', 2000, 0, 'heading="180" target="west"')],
])('goes round a friendly %s', (_, other) => {
  const fight = battleOf(
    unit('scout blue', 0, 0, 'target="red"') + other + unit('buoy red', 3000) + unit('buoy red west', -1000),
  );
  let least = Infinity;
  fight.run(30, () => {
    const [a, b] = [fight.unit('blue'), fight.unit('other')];
    least = Math.min(least, Math.hypot(a.x - b.x, a.y - b.y));
  });
  expect(least).toBeGreaterThan(2 * SHIP_RADIUS + 1);
  expect(fight.unit('blue').x).toBeGreaterThan(2000);
});

it('flies straight through scenery that is not solid', () => {
  const fight = battleOf(
    `${unit('scout blue')}${unit('buoy red', 4000)}<prop type="mist" x="500"/>`,
    '<scenery id="mist" solid="false"/>',
  );
  expect(fight.run(10).unit('blue').x).toBeGreaterThan(800);
  expect(fight.unit('blue').y).toBeCloseTo(0);
});
