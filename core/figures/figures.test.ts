import { describe, expect, it } from 'vitest';
import { battleOf, settingOf, ship, station, unit, watch } from '../../tests/support/battle';
import { check } from '../../tests/support/content';
import { entriesIn } from '../content/catalog';
import { summarise } from '../report/summary/summary';
import { startBattle } from '../sim/start';
import { fireByRange, fireOf, gunsOn } from './fire';
import { peersOf } from './measures';
import { effectiveHealth, timeToTopSpeed, turningCircle, valueForCost } from './ship';
import { definitionTable, sortedRows } from './table';
import { trialOf, verdictOf } from './trial';

function own(definitions) {
  const { catalog } = settingOf(definitions);
  const entry = entriesIn(catalog, 'ship').get('test:own');
  return { catalog, entry, type: entry.value, guns: gunsOn(catalog, entry.value) };
}

describe('damage a second', () => {
  const ARMED =
    `<weapon id="buck" pellets="4" damage="3" reload="0.7" range="600" accuracy="0.5"/>
    <weapon id="lance" kind="beam" damage="9" reload="0.2" range="1500" accuracy="0.6" pellets="3"/>
    <turret id="twin" weapon="buck" barrels="2"/>` +
    station('own', '<mount id="a" turret="twin"/><mount id="b" weapon="lance"/>');

  it.each([
    [400, 0],
    [1200, 1],
  ])('is what the simulation deals at %d m', (range, step) => {
    const fight = battleOf(unit('own blue') + unit('bastion red', range), ARMED).run(200);
    const dealt = fight.events('hit').reduce((sum, { damage }) => sum + damage, 0);
    expect(dealt / 200 / fireByRange(own(ARMED).guns)[step].fire).toBeCloseTo(1, 1);
  });

  it('counts only the guns that bear at once', () => {
    const sides = [90, -90, 30].map(
      (facing, i) => `<mount id="m${i}" turret="ray" facing="${facing}" arc="90"/>`,
    );
    expect(fireOf(own(ship('own', sides.join(''))).guns)).toBe(200);
  });
});

it('time to top speed is what the simulation takes', () => {
  const definitions = ship('own', '<mount id="gun" weapon="sting"/>', 'speed="210" acceleration="35"');
  const seconds = timeToTopSpeed(own(definitions).type);
  const fight = battleOf(unit('own blue') + unit('buoy red', 9000), definitions);
  expect(fight.run(seconds - 0.1).unit('blue').speed).toBeLessThan(209);
  expect(fight.run(0.1).unit('blue').speed).toBeCloseTo(210);
});

it.each([
  ['speed="100" acceleration="40" turn-rate="90"', 1000],
  ['speed="100" acceleration="4000" turn-rate="10"', 3600 / Math.PI],
])('the turning circle of %s', (engine, metres) => {
  expect(turningCircle(own(ship('own', '', engine)).type)).toBeCloseTo(metres);
});

it('effective health ends with the weakest vital section', () => {
  const hull = (vital) =>
    own(
      ship(
        'own',
        `<shield capacity="50"/><section id="a" health="80" armor="20" vital="${vital}"/><section id="b" health="900"/>`,
      ),
    ).type;
  expect([effectiveHealth(hull(true)), effectiveHealth(hull(false))]).toEqual([250, 1050]);
});

it("value for cost counts a carrier's craft", () => {
  const { catalog, type } = own(
    ship('craft', '<mount id="gun" weapon="ray"/>') +
      ship('own', '<section health="200"/><hangar id="bay" ship="craft" stock="9" max-active="2"/>'),
  );
  expect(valueForCost(catalog, type)).toBe(200);
});

it('peers are the others of the class', () => {
  const { catalog, entry } = own('<ship id="own" class="frigate"/><ship id="kin" class="frigate"/>');
  expect(peersOf(catalog, entry).map(({ id }) => id)).toEqual(['kin']);
});

it('the table sorts by number, and keeps broken definitions last', () => {
  const { catalog } = check('<ship id="a" cost="9"/><ship id="b" abilities="none"/><ship id="c" cost="10"/>');
  const { columns, rows } = definitionTable(catalog, 'ship');
  const cost = columns.findIndex(({ label }) => label === 'Cost');
  const order = (isDescending) => sortedRows(rows, cost, isDescending).map(({ entry }) => entry.id);
  expect([order(false), order(true)]).toEqual([
    ['a', 'c', 'b'],
    ['c', 'a', 'b'],
  ]);
});

it("the table gives a ship's own class and its role, and counts the craft that its abilities launch", () => {
  const { catalog } = check(`<class id="monitor" like="carrier"/><weapon id="gun" damage="10" reload="1"/>
    <ship id="a" class="monitor" abilities="swarm"/><ship id="drone"><mount id="nose" weapon="gun"/></ship>
    <ability id="swarm"><launch ship="drone" count="2"/></ability>`);
  const { columns, rows } = definitionTable(catalog, 'ship');
  const cell = (name) => rows[0].cells[columns.findIndex(({ label }) => label === name)];
  expect(['Kind', 'Role', 'Craft damage (/s)'].map(cell)).toEqual(['monitor', 'support', 40]);
});

describe('a trial', () => {
  function trial(definitions, against, count = 1) {
    const { catalog, entry } = own(definitions);
    const opponent = entriesIn(catalog, 'ship').get(`test:${against}`);
    const { setup, mods } = trialOf(catalog, { ship: entry, opponent, count, seed: 1 });
    return verdictOf(summarise(watch(startBattle(setup, mods)).run().battle), count);
  }
  const GUNNER = station('own', '<mount id="gun" turret="ray"/>');

  it.each([
    [1, 9],
    [2, 19],
  ])('times the kill of %d dummies', (count, seconds) => {
    expect(trial(GUNNER, '', count)).toMatchObject({
      outcome: 'killed',
      seconds: expect.closeTo(seconds, 0),
      dealt: 1000 * count,
    });
  });

  it('is lost to a stronger opponent', () => {
    expect(trial(station('own'), 'tower')).toMatchObject({ outcome: 'lost', fate: 'destroyed', taken: 500 });
  });

  it('is undecided without a gun', () => {
    expect(trial(ship('own'), '')).toMatchObject({ outcome: 'undecided', shots: 0 });
  });
});
