import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { battleIn, viewOf } from '../../../tests/support/battle';
import { catalogOf } from '../../../tests/support/content';
import { armed, CATALOGS, GUN, MOUNT, twin } from '../../../tests/support/odd-catalogs';
import { catalog as shipped } from '../../../tests/support/shipped';
import { printXml } from '../../xml/tree';
import { checkScenario } from '../checks';
import { MOST_SEED } from '../elements/scenario';
import { CannotGenerate, warshipsOf } from './rosters';
import { generateSkirmish, quickSkirmish } from './skirmish';
import { pointsIn, shipsIn } from './skirmish-forces';
import { ENEMIES, randomSide, SETUPS, USUAL_SKIRMISH } from './skirmish-terms';

const ODD = {
  ...CATALOGS,
  'a huge base, tiny stations and a fractional cost': catalogOf(
    `${GUN}${armed('alpha', 'cost="33.3"')}<base id="base" cost="0"><hull radius="9000"/></base>
     <station id="pin" cost="1"><hull radius="1"/>${MOUNT}</station>`,
  ),
};

const make = (options = {}, catalog = shipped) =>
  generateSkirmish(catalog, { ...USUAL_SKIRMISH, points: 2400, ...options });
const viewIn = ({ document }, catalog = shipped) => viewOf(printXml(document), { catalog });
const findingsIn = (skirmish, catalog = shipped) =>
  checkScenario(viewIn(skirmish, catalog)).map(({ message }) => message);
const side = (team, more = {}) => ({ ...randomSide(team), ...more });
const fleetOf = ({ squadrons }) => squadrons.map(({ ship, count }) => `${count} ${ship.entry.id}`);

function anyOptions(catalog) {
  const pick = fc.record({
    ship: fc.constantFrom(...warshipsOf(catalog).map(({ entry }) => entry.key)),
    count: fc.integer({ min: 1, max: 2 }),
  });
  const anySide = fc.record({
    team: fc.integer({ min: 1, max: 4 }),
    faction: fc.constant('any'),
    picks: fc.oneof(fc.constant([]), fc.constant([]), fc.array(pick, { maxLength: 2 })),
    fills: fc.integer({ min: 0, max: 9 }).map((roll) => roll !== 5),
  });
  return fc.record({
    seed: fc.integer({ min: 0, max: MOST_SEED }),
    points: fc.integer({ min: 1, max: 150 }).map((ships) => Math.ceil(ships * warshipsOf(catalog)[0].cost)),
    difficulty: fc.constantFrom(...Object.keys(ENEMIES)),
    setup: fc.constantFrom(...Object.keys(SETUPS)),
    sides: fc.array(anySide, { minLength: 2, maxLength: 4 }),
  });
}

describe('the skirmish generator', { timeout: 60_000 }, () => {
  it.each(Object.entries(ODD))('stays within budget and without a finding, from %s', (_, catalog) => {
    fc.assert(
      fc.property(anyOptions(catalog), (options) => {
        let skirmish;
        try {
          skirmish = make(options, catalog);
        } catch (cause) {
          expect(cause).toBeInstanceOf(CannotGenerate);
          return fc.pre(false);
        }
        expect(findingsIn(skirmish, catalog)).toEqual([]);
        for (const { squadrons, budget } of skirmish.sides)
          expect(pointsIn(squadrons)).toBeLessThan(budget + 1e-6);
        expect(new Set(skirmish.sides.map(({ color }) => color)).size).toBe(options.sides.length);
        expect(new Set(skirmish.sides.map(({ name }) => name)).size).toBe(options.sides.length);
      }),
      { seed: 1, numRuns: 30, maxSkipsPerRun: 5 },
    );
  });

  it.each(Object.entries(ODD))('always has a quick fight, from %s', (name, catalog) => {
    for (let seed = 0; seed < 8; seed++)
      expect(findingsIn(quickSkirmish(catalog, seed), catalog)).toEqual([]);
  });

  it('gives the same bytes for a seed in any load order, and others for another seed', () => {
    const texts = (catalog) => [1, 2, 3].map((seed) => printXml(make({ seed }, catalog).document));
    const forth = texts(catalogOf(twin('one'), twin('two')));
    expect(texts(catalogOf(twin('two'), twin('one')))).toEqual(forth);
    expect(new Set(forth).size).toBe(3);
  });

  it('keeps picked ships, fills in the rest, and leaves the other side alone', () => {
    const picks = [{ ship: 'Hive', count: 1 }];
    const [filled, bare] = [true, false].map(
      (fills) => make({ sides: [side(1, { faction: 'concord', picks, fills }), side(2)] }).sides,
    );
    expect(fleetOf(bare[0])).toEqual(['1 hive']);
    expect(fleetOf(filled[0])[0]).toBe('1 hive');
    const cheapest = Math.min(...filled[0].squadrons.map(({ ship }) => ship.cost));
    expect(cheapest).toBeLessThan(60);
    expect(pointsIn(filled[0].squadrons)).toBeGreaterThan(2400 - cheapest);
    expect(fleetOf(filled[1])).toEqual(fleetOf(bare[1]));
    expect(filled.map(({ name }) => name)).toEqual(['Concord', 'Reavers']);
  });

  it("gives enemies the difficulty's commander, allies a veteran, and the player one only in a quick fight", () => {
    const commandersIn = (skirmish) => viewIn(skirmish).scenario.factions.map(({ commander }) => commander);
    const sides = [side(1), side(2), side(1), side(3)];
    expect(['easy', 'normal', 'hard'].map((difficulty) => commandersIn(make({ difficulty, sides })))).toEqual(
      ['novice', 'veteran', 'admiral'].map((level) => ['none', level, 'veteran', level]),
    );
    expect(commandersIn(quickSkirmish(shipped, 1, 'hard'))).toEqual(['veteran', 'admiral']);
  });

  it("matches an enemy team against the whole of the player's", () => {
    const skirmish = make({ points: 1000, difficulty: 'easy', sides: [side(3), side(1), side(3)] });
    expect(skirmish.sides.map(({ budget }) => budget)).toEqual([1000, 2000 * ENEMIES.easy.points, 1000]);
    expect(viewIn(skirmish).scenario.factions.map(({ team }) => team)).toEqual([
      'team-3',
      undefined,
      'team-3',
    ]);
  });

  it('lays out thousands of ships', () => {
    const skirmish = make({ points: 100_000, setup: 'ambush', sides: [1, 2, 3, 4].map(randomSide) });
    expect(shipsIn(skirmish.sides.flatMap(({ squadrons }) => squadrons))).toBeGreaterThan(2000);
    expect(findingsIn(skirmish)).toEqual([]);
  });

  it.each([
    [{ points: 9 }, /Side 1 can buy no ship with 9 points: the cheapest of \w+ costs \d+/],
    [{ points: 1e12 }, /the limit is 50000/],
    [{ points: 500, setup: 'base-assault' }, /needs a budget of at least \d+/],
    [{ sides: [side(1)] }, /2 to 4 sides/],
    [{ sides: [side(2), side(2)] }, /one team/],
    [{ sides: [side(1), side(2, { fills: false })] }, /Side 2 has no ship/],
    [
      { sides: [side(1, { picks: [{ ship: 'haven', count: 3 }] }), side(2)] },
      /has 2400 points, .* cost 3\d{3}/,
    ],
    [{ sides: [side(1, { faction: 'concrod' }), side(2)] }, /no faction .*"concrod". They have .*concord/],
    [{ environment: 'soup' }, /no environment "soup"/],
  ])('refuses %j', (options, reason) => expect(() => make(options)).toThrow(reason));

  it('refuses an id that two mods have, and an assault with no base', () => {
    const twins = catalogOf(twin('one'), twin('two'));
    expect(() => make({ environment: 'fog' }, twins)).toThrow('Name one of one:fog, two:fog');
    expect(() => make({ setup: 'base-assault' }, twins)).toThrow('No loaded mod has a base');
  });

  it.each(Object.keys(SETUPS))('makes a fight that starts soon and is decided: %s', (setup) => {
    const { events, ending } = battleIn(viewIn(make({ setup, points: 2000 }))).run();
    expect(events('hit')[0].t).toBeLessThan(30);
    expect(events('end')[0].t).toBeGreaterThan(events('hit')[0].t + 10);
    expect(ending().outcome).not.toBe('draw');
  });
});
