import { describe, expect, it } from 'vitest';
import { catalogOf } from '../../../tests/support/content';
import { BOATS } from '../../../tests/support/priced-mod';
import { nextRandom, seedRandom } from '../../math/random';
import { foughtOf, playForRemains, setupOfBattle } from './battle';
import { marginOf, worthOf } from './estimate';
import { fieldOf } from './field';
import { drawFleets } from './fleets';
import { PriceSearch } from './search';

function findingsOf(field, runs, fight, firstSeed = 1) {
  const search = new PriceSearch(field, { runs, firstSeed });
  for (let round = search.nextRound(); round.length > 0; round = search.nextRound())
    search.record(round.map(fight));
  return search.findings();
}

describe('where battles follow the square law, with luck', () => {
  const OTHERS = [40, 100, 250, 500];
  const lawOf =
    (worths) =>
    ({ seed, fleets }) => {
      const random = seedRandom(seed);
      const strengths = fleets.map((fleet) => worthOf(fleet, worths) * (0.8 + 0.4 * nextRandom(random)));
      return fleets.map((fleet, side) => {
        const share = Math.sqrt(Math.max(0, 1 - (strengths[1 - side] / strengths[side]) ** 2));
        return fleet.map((each) => ({ ...each, left: each.count * share }));
      });
    };
  const fieldWith = (costs, priced = 1) => ({
    designs: costs.map((cost, i) => ({ cost, isPriced: i < priced })),
    rosters: [[...costs.keys()]],
  });
  const find = (cost, worth, runs = 200, seed = 1) =>
    findingsOf(fieldWith([cost, ...OTHERS]), runs, lawOf([worth, ...OTHERS]), seed)[0];

  it.each([0, 4, 40, 1000, 10_000])('finds the worth of a ship that costs %i', (cost) => {
    expect(Math.abs(find(cost, 200).fair - 200)).toBeLessThan(25);
  });

  it('gives intervals that hold the truth about 95 times in 100, and no more widely than that needs', () => {
    const found = Array.from({ length: 60 }, (_, i) => find(300, 200, 80, 1 + 1000 * i));
    const holding = (share) =>
      found.filter(({ fair, low, high }) => Math.abs(fair - 200) <= (share * (high - low)) / 2);
    expect(holding(1).length).toBeGreaterThanOrEqual(53);
    expect(holding(0.35).length).toBeLessThan(42);
  });

  it('keeps the total when all are priced', () => {
    const found = findingsOf(fieldWith([200, 200, 200], 3), 200, lawOf([1, 2, 3]));
    expect(found.reduce((sum, { fair }) => sum + fair, 0)).toBeCloseTo(600);
    expect(found.map(({ fair }) => Math.round(fair / 50) * 50)).toEqual([100, 200, 300]);
  });

  it('is not thrown by one other ship that costs next to nothing', () => {
    const [{ fair }] = findingsOf(fieldWith([200, 1, ...OTHERS]), 200, lawOf([200, 100, ...OTHERS]));
    expect(Math.abs(fair - 200)).toBeLessThan(20);
  });

  it('gives no number where it cannot know', () => {
    const draws = ({ fleets }) => fleets.map((fleet) => fleet.map((each) => ({ ...each, left: each.count })));
    expect(findingsOf(fieldWith([200, ...OTHERS]), 200, draws)[0].doubt).toBe('points-decide-nothing');
    expect(find(200, 200, 10).doubt).toBe('few-battles');
    expect(find(200, 0)).not.toHaveProperty('fair');
    expect(find(200, 1e9)).not.toHaveProperty('fair');
  });
});

it('prices clones alike and a stronger ship dearer, in real battles, and fleets at those prices are even', () => {
  const catalog =
    catalogOf(`${BOATS}<ship id="a" extends="boat" cost="20"/><ship id="b" extends="boat" cost="500"/>
    <ship id="c" extends="boat"><section id="main" health="400"/></ship>`);
  const field = fieldOf(catalog, ['a', 'b', 'c']);
  const ships = field.designs.map(({ ship }) => ship);
  const fight = (battle) => foughtOf(battle, playForRemains(setupOfBattle(catalog, ships, battle)));
  const [cheap, dear, strong] = findingsOf(field, 120, fight);
  for (const { fair } of [cheap, dear]) expect(Math.abs(fair - 100)).toBeLessThan(15);
  expect(strong.low).toBeGreaterThan(140);

  const prices = [cheap.fair, dear.fair, strong.fair, 100, 100, 100];
  const seeds = Array.from({ length: 60 }, (_, i) => 5000 + i);
  const wins = seeds.filter(
    (seed) => marginOf(fight({ seed, fleets: drawFleets(field, prices, seed, 800, 1) }), prices) > 0,
  );
  expect(Math.abs(wins.length - 30)).toBeLessThan(12);
});
