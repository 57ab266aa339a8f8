import { sweepChart } from './charts';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { battleOf, ordered, settingOf, ship, SIDES, unit, viewOf } from '../../tests/support/battle';
import { csvOf } from '../csv';
import { setUp } from '../sim/setup';
import { studyCsv, studyHtml, studyText } from './forms';
import { evenCounts, matchupsOf, matrixOf } from './matchup';
import { isSwapped, planStudy, setupOfRun } from './plan';
import { playRun } from './run';
import { rateOf, signTest } from './statistics';
import { mergeStudies } from './study';
import { compareSeries, summariseSeries } from './summary';
import { withPlacesTraded } from './swap';
import { sweepables } from './sweep';

const GUN =
  '<weapon id="slug" damage="40" range="600" speed="700" reload="0.5" spread="8"/><turret id="side" weapon="slug" turn-rate="200"/>';
const BROADSIDES =
  '<mount id="port" turret="side" facing="-90" arc="60"/><mount id="starboard" turret="side" facing="90" arc="60"/>';
const HULLS = `${GUN}${ship('frigate', BROADSIDES, 'speed="60" acceleration="40" turn-rate="12"')}
  ${ship('cutter', '<section health="200"/><mount id="top" turret="side"/>')}
  ${ship('bargain', '<section health="900"/><mount id="top" turret="side"/>')}`;
const setting = settingOf(HULLS);

function played(tables, terms) {
  const plan = planStudy({ kind: terms.matchup ? 'matchup' : 'scenario', title: 'T' }, tables, {
    firstSeed: 1,
    swapSides: false,
    ...terms,
  });
  const runsOf = (series) =>
    Array.from({ length: plan.terms.runs }, (_, i) => plan.terms.firstSeed + i).map((seed) => ({
      ...playRun(setupOfRun(plan, series, seed)),
      swapped: isSwapped(plan, seed),
    }));
  return { ...plan.study, series: plan.study.series.map((series, i) => ({ ...series, runs: runsOf(i) })) };
}
const studyOf = (inside, terms, sides = SIDES) =>
  played([{ label: 'T', view: viewOf(`<scenario>${sides}${inside}</scenario>`, setting) }], terms);
const DUEL = unit('cutter blue', -300) + unit('cutter red', 300, 0, 'heading="180"');

describe('statistics', () => {
  it('gives the intervals and tests of the textbooks', () => {
    expect(rateOf(8, 10)).toEqual({
      rate: 0.8,
      low: expect.closeTo(0.4902, 4),
      high: expect.closeTo(0.9433, 4),
    });
    expect(rateOf(0, 10)).toEqual({ rate: 0, low: 0, high: expect.closeTo(0.2775, 4) });
    expect([signTest(0, 0), signTest(5, 5), signTest(1, 0)]).toEqual([1, 1, 1]);
    expect(signTest(1, 9)).toBeCloseTo(22 / 1024, 12);
    expect(signTest(50_310, 49_690)).toBeCloseTo(0.0503, 3);
  });
});

describe('a mirrored battle', () => {
  it('is within the 99.9% interval of an even split over 1,000 decided runs', () => {
    // Each frigate has its enemy on one bow, so a fixed liking for one broadside would favour a side.
    const field =
      unit('frigate blue', -300, 0, 'heading="45"') + unit('frigate red', 300, 0, 'heading="135"');
    const decided = studyOf(field, { runs: 1100 })
      .series[0].runs.filter(({ winners }) => winners.length > 0)
      .slice(0, 1000);
    const { low, high } = rateOf(
      decided.filter(({ winners }) => winners[0] === 'blue').length,
      decided.length,
      3.2905,
    );
    expect([decided.length, low < 0.5, high > 0.5]).toEqual([1000, true, true]);
  });
});

describe('a study', () => {
  it('counts wins, survivors and damage', () => {
    const summary = summariseSeries(
      studyOf(unit('tower blue') + unit('buoy red a', 200) + unit('buoy red b', 300), { runs: 3 }).series[0],
    );
    expect(summary).toMatchObject({
      runs: 3,
      draws: 0,
      factions: [
        { id: 'blue', wins: 3, rate: 1 },
        { id: 'red', wins: 0 },
      ],
      survivors: [
        { id: 'test:buoy', mean: 0, fielded: 2 },
        { id: 'test:tower', mean: 1 },
      ],
      damage: {
        types: [{ faction: 'blue', id: 'test:tower', mean: 200 }],
        weapons: [{ id: 'ray', mean: 200 }],
      },
    });
  });

  it('merges exactly with one of other seeds, and with nothing else', () => {
    const [early, late] = [1, 5].map((firstSeed) => ({
      name: `from ${firstSeed}`,
      study: studyOf(DUEL, { runs: 4, firstSeed, swapSides: true }),
    }));
    expect(mergeStudies([late, early])).toEqual(studyOf(DUEL, { runs: 8, swapSides: true }));
    expect(() => mergeStudies([early, early])).toThrow('both hold seed 1');
    expect(() =>
      mergeStudies([early, { name: 'plain', study: studyOf(DUEL, { runs: 1, firstSeed: 9 }) }]),
    ).toThrow('plain was played on another');
  });

  it('tells a real change from noise', () => {
    const [before, nudged, helped] = [
      DUEL,
      DUEL.replace('-300', '-301'),
      DUEL.replace('cutter', 'bargain'),
    ].map((field) => studyOf(field, { runs: 30 }).series[0]);
    expect(compareSeries(before, before).isSame).toBe(true);
    expect(compareSeries(before, nudged)).toMatchObject({
      isSame: false,
      factions: [{ isReal: false }, { isReal: false }],
    });
    expect(compareSeries(before, helped).factions[0]).toMatchObject({ after: 1, lost: 0, isReal: true });
  });

  it("keeps users' text as text in HTML and CSV", () => {
    const study = studyOf(DUEL, { runs: 2 }, SIDES.replace('id="blue"', 'id="blue" name="&lt;img src=x>"'));
    study.series[0].label = '=1+1';
    expect(studyHtml(study)).not.toContain('<img');
    expect(studyCsv(study)).toContain('\r\n"\'=1+1",,1,0,');
    expect(csvOf([['a "b",\nc', ' @x', -1, undefined]])).toBe('\uFEFF"a ""b"",\nc","\' @x",-1,\r\n');
  });
});

describe('trading places', () => {
  it('turns units and routes about the middle, leaves the scenery, and keeps clear of it', () => {
    const field = `${ordered('scout blue', 0, 0, '<move x="100" y="50"/>')}${unit('buoy red a', 1000, 300)}${unit('buoy red b', 1000, -300)}<prop type="rock" x="0" y="300"/>`;
    const { scenario } = withPlacesTraded(battleOf(field).battle.setup);
    expect(scenario.props).toMatchObject([{ x: 0, y: 300 }]);
    expect(scenario.units).toMatchObject([
      { id: 'a', x: 0, y: -300 },
      { id: 'b' },
      { x: 1000, y: 0, heading: 180, orders: [{ queue: [{ x: 900, y: -50 }] }] },
    ]);
    expect(Math.hypot(scenario.units[1].x, scenario.units[1].y - 300)).toBeGreaterThan(120);
  });
});

it("turns an objective's region with the route to it, and leaves its environment where it was", () => {
  const field = `${ordered('scout blue', 0, 0, '<move x="0" y="1500"/>')}${unit('buoy red', 9000)}
    <region id="haven" x="0" y="1500" radius="300" environment="mist"/><region id="far" x="0" y="7000" environment="mist"/>
    <objective><in-region faction="blue" region="haven"/></objective>`;
  const view = viewOf(`<scenario>${SIDES}${field}</scenario>`, settingOf('<environment id="mist"/>'));
  const study = played([{ label: 'T', view }], { runs: 2, swapSides: true });
  expect(study.series[0].runs.map(({ winners }) => winners)).toEqual([['blue'], ['blue']]);
  const { regions } = withPlacesTraded(setUp(view)).scenario;
  expect(regions.filter(({ environment }) => environment).map(({ x, y }) => [x, y])).toEqual([
    [0, 1500],
    [0, 7000],
  ]);
});

it('counts allies as one side, so that the rates add up to 1', () => {
  const sides = '<faction id="blue" player="true" team="a"/><faction id="red"/><faction id="teal" team="a"/>';
  const study = studyOf(
    unit('tower blue') + unit('buoy teal', -200) + unit('buoy red', 200),
    { runs: 2 },
    sides,
  );
  expect(summariseSeries(study.series[0]).sides).toMatchObject([
    { factions: ['blue', 'teal'], name: 'blue and teal', rate: 1 },
    { factions: ['red'], rate: 0 },
  ]);
  expect(studyText(study).match(/, \S+% /g)).toEqual([', 100.0% ', ', 0.0% ']);
  expect(studyHtml(study)).toContain('<b class="f0">blue and teal</b>');
});

describe('a matchup', () => {
  it('has fleets within a sixth of each other in cost', () => {
    const cost = fc.integer({ min: 1, max: 2000 });
    fc.assert(
      fc.property(cost, cost, (a, b) => {
        const [ones, others] = evenCounts(a, b);
        expect(Math.abs(Math.log((ones * a) / (others * b)))).toBeLessThan(Math.log(7 / 6));
      }),
      { seed: 1 },
    );
  });

  it('points out what is too strong and too weak for its price', () => {
    const ships = ['cutter', 'bargain'];
    const { types, cells } = matrixOf(
      played(matchupsOf(setting.catalog, ships), { runs: 10, matchup: { ships } }),
    );
    expect(types.map(({ verdict }) => verdict)).toEqual(['too weak', 'too strong']);
    expect(cells.map((row) => row.map((cell) => cell?.rate))).toEqual([
      [undefined, 0],
      [1, undefined],
    ]);
  });
});

it('draws the first of two equal lines of a sweep wider, so that both show', () => {
  const study = studyOf(unit('buoy blue', -9000) + unit('buoy red', 9000), { runs: 1 });
  const runs = study.series[0].runs.map((run) => ({ ...run, winners: [] }));
  const chart = sweepChart({
    ...study,
    series: [1, 2].map((value) => ({ ...study.series[0], runs, value })),
  });
  expect(chart.match(/(?<=stroke-width=")\d+/g)).toEqual(['6', '2']);
  expect(chart.match(/(?<= r=")\d+/g)).toEqual(['6', '6', '4', '4']);
});

it('names a fitted unit for its fit, keeps that when the sides swap, and sweeps its hull', () => {
  const fitted = settingOf(`${HULLS}<fit id="bare" name="Bare" ship="frigate"><mount id="port"/></fit>`);
  const units = unit('frigate blue', -300, 0, 'fit="bare"') + unit('cutter red', 300);
  const view = viewOf(`<scenario>${SIDES}${units}</scenario>`, fitted);
  const { series } = played([{ label: 'T', view }], { runs: 2, swapSides: true });
  const blue = summariseSeries(series[0]).survivors.filter(({ faction }) => faction === 'blue');
  expect(blue).toMatchObject([{ name: expect.stringMatching(/\(Bare\)$/), fielded: 1 }]);
  const paths = sweepables(setUp(view)).map(({ path }) => path);
  expect(paths.filter((path) => /frigate.*engine\/speed/.test(path))).toHaveLength(1);
});
