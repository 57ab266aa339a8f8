import { describe, expect, it } from 'vitest';
import { viewOf } from '../../../tests/support/battle';
import { catalogOf, mod, overBase, repeated } from '../../../tests/support/content';
import { armed, GUN, MOUNT } from '../../../tests/support/odd-catalogs';
import { OWN_MOD } from '../../content/own-mod';
import { printXml } from '../../xml/tree';
import { checkScenario } from '../checks';
import { resolveUnit } from '../resolve-unit';
import { generateBounty } from './bounty';
import { USUAL_BOUNTY } from './bounty-terms';
import { generateSkirmish, quickSkirmish } from './skirmish';
import { musterForces, pointsIn, pointsToPayFor } from './skirmish-forces';
import { randomSide, USUAL_SKIRMISH } from './skirmish-terms';

const HULLS = `${GUN}<weapon id="lance" damage="30" cost="40"/>
  ${repeated(7, (i) => armed(`s${i}`, `cost="${50 + 20 * i}"`))}
  <station id="fort" cost="100">${MOUNT}</station><base id="home" cost="100"/>`;
const STOCK = repeated(7, (i) => `s${i} `);
const lancer = (id, ship, more = '') =>
  `<fit id="${id}" ship="${ship}" ${more}><mount id="nose" weapon="lance"/></fit>`;
const navy = (roster, fits = '') => mod('base', `${HULLS}${fits}<faction id="navy" roster="${roster}"/>`);
const optionsFor = (more = {}) => ({ ...USUAL_SKIRMISH, points: 1000, ...more });
const picking = (...picks) => ({ sides: [{ ...randomSide(1), picks, fills: false }, randomSide(2)] });
const SEEDS = Array.from({ length: 30 }, (_, seed) => seed);

describe('generated fleets', () => {
  it('have the same hulls however many fits one hull has, and fly each of them', () => {
    const fits = repeated(4, (i) => lancer(`f${i}`, 's3', 'cost="110"'));
    const [plain, fitted] = [navy(STOCK), navy(`${STOCK} f0 f1 f2 f3`, fits)].map((each) => {
      const catalog = catalogOf(each);
      return SEEDS.flatMap((seed) => musterForces(catalog, optionsFor({ seed })).flatMap((f) => f.squadrons));
    });
    const hulls = (squadrons) => squadrons.map(({ ship, count }) => [ship.entry.id, count]);
    expect(hulls(fitted)).toEqual(hulls(plain));
    expect(new Set(fitted.map(({ ship }) => ship.fit?.id))).toEqual(
      new Set([undefined, 'f0', 'f1', 'f2', 'f3']),
    );
  });

  it.each([
    ['a skirmish', (catalog) => generateSkirmish(catalog, optionsFor())],
    ['a quick fight', (catalog) => quickSkirmish(catalog, 1)],
    ['a bounty', (catalog) => generateBounty(catalog, { ...USUAL_BOUNTY, seed: 1 })],
  ])("write the fits of another mod's roster in %s", (_, generate) => {
    const more = overBase('more', `${lancer('f', 's0')}<patch><faction id="navy" roster="f"/></patch>`);
    const text = printXml(generate(catalogOf(navy(STOCK), more)).document);
    expect(text).toMatch(/<unit [^>]*type="s0" fit="f"/);
    expect(text).not.toMatch(/type="s0"(?! fit)/);
    expect(checkScenario(viewOf(text, { catalog: catalogOf(navy(STOCK), more) }))).toEqual([]);
  });

  it("pay the fit's cost, and fit a base's stations too", () => {
    const catalog = catalogOf(navy('f home g', lancer('f', 's0') + lancer('g', 'fort')));
    const { document, sides } = generateSkirmish(catalog, optionsFor({ setup: 'base-assault' }));
    const units = viewOf(printXml(document), { catalog }).scenario.units;
    const own = units.filter(({ faction }) => faction === 'alpha');
    expect(own.map((unit) => resolveUnit(catalog, unit).cost)).toEqual(Array(11).fill(90));
    expect(pointsIn(sides[0].squadrons)).toBe(990);
    expect(units.filter(({ type }) => type === 'base:fort').map(({ fit }) => fit)).toEqual([
      'base:g',
      'base:g',
    ]);
  });

  it('take the cheap design when the points buy no other', () => {
    const catalog = catalogOf(navy('s0 f', lancer('f', 's0')));
    for (const seed of SEEDS)
      expect(pointsIn(musterForces(catalog, optionsFor({ seed, points: 60 }))[0].squadrons)).toBe(50);
  });

  it.each([
    ['a faction', navy(STOCK)],
    ['a mod without one', mod('base', HULLS)],
  ])("never have the player's fits unasked, from %s", (_, base) => {
    const own = overBase(OWN_MOD, lancer('mine', 'base:s0').replace('"lance"', '"base:lance"'));
    const texts = (catalog) => [1, 2, 3].map((seed) => printXml(quickSkirmish(catalog, seed).document));
    expect(texts(catalogOf(base, own))).toEqual(texts(catalogOf(base)));
    const catalog = catalogOf(base, own);
    const text = printXml(
      generateSkirmish(catalog, optionsFor(picking({ ship: 'Mine', count: 2 }))).document,
    );
    expect(text.match(/fit="mine"/g)).toHaveLength(2);
    expect(checkScenario(viewOf(text, { catalog }))).toEqual([]);
  });
});

describe('picked fits', () => {
  const catalog = catalogOf(
    navy(STOCK, `${lancer('f', 's0')}<fit id="bare" ship="s0"><mount id="nose"/></fit>`),
  );

  it.each([
    [{ ship: 'base:s1', fit: 'base:f' }, 'the fit "base:f" does not suit s1'],
    [{ ship: 'base:s0', fit: 'gone:f' }, 'the fit "gone:f" is in no enabled mod'],
    [{ ship: 'base:s0', fit: 'base:bare' }, 's0 (bare) is unarmed'],
    [{ ship: 'lancer' }, 'no armed ship or fit "lancer"'],
  ])('refuse %j', (pick, reason) =>
    expect(() => musterForces(catalog, optionsFor(picking({ ...pick, count: 1 })))).toThrow(reason),
  );

  it.each(['head-on', 'base-assault'])("have a least budget, also the enemy's in a %s", (setup) => {
    const sides = [randomSide(1), { ...randomSide(2), picks: [{ ship: 'f', count: 30 }] }];
    const options = optionsFor({ sides, setup, difficulty: 'easy', points: 1 });
    const points = pointsToPayFor(catalog, options);
    expect(musterForces(catalog, { ...options, points })[1].budget).toBeGreaterThanOrEqual(2700);
    expect(() => musterForces(catalog, { ...options, points: points - 2 })).toThrow('cost 2700');
  });
});
