import { expect, test } from 'vitest';
import { definitionOf } from '../../../core/content/catalog';
import { fitShip } from '../../../core/content/fits/loadout';
import { hullOfUnit } from '../../../core/sim/battle';
import { startBattle } from '../../../core/sim/start';
import { printAlone } from '../../../core/xml/edit';
import { catalogOf, repeated } from '../../../tests/support/content';
import { mountChoices, slotsOf, upgradeChoices } from './choices';
import { draftOf, fitElement, STOCK, withMounts, withRange, withUpgrade } from './draft';
import { edit, isChanged, NO_WORK, redo, undo, useRefit } from './store';
import { fairCounts, fairOpponent, testFight } from './test-fight';
import { warningsFor } from './warnings';

const XML = `
  <weapon id="gun" range="1000" size="small" cost="10"/>
  <weapon id="ion" range="500" size="medium" cost="30" energy="12"/>
  <weapon id="nova" range="2000" min-range="900" size="medium" cost="50" energy="500"/>
  <turret id="gun" weapon="gun"/><turret id="ion" weapon="ion"/><turret id="nova" weapon="nova"/>
  <upgrade id="plating" cost="20"><section armor="+=300"/><engine speed="*=0.9"/></upgrade>
  <upgrade id="mast" cost="5"><sensors detection="900"/></upgrade>
  <ship id="boat" cost="100" upgrade-slots="2">
    <section id="main"/>
    <mount id="port" turret="gun" y="-9" size="medium"/><mount id="starboard" turret="gun" y="9" size="medium"/>
    <mount id="nose" weapon="gun" x="20" size="small"/>
    <tactics range="700"/>
  </ship>
  <ship id="barge" extends="boat" cost="110"/>
  <ship id="raider" cost="150"><mount id="nose" weapon="gun"/></ship>
  <ship id="hulk"/>
  <faction id="navy" roster="boat barge"/><faction id="pirates" roster="raider"/>
  <fit id="priced" ship="boat" cost="123" upgrades="mast">
    <mount id="nose"/><tactics range="*=0.5" priority="fighter bomber"/>
  </fit>`;
const catalog = catalogOf(XML);
const ship = (id) => definitionOf(catalog, 'ship', `test:${id}`);
const boat = ship('boat');
const priced = definitionOf(catalog, 'fit', 'test:priced');
const made = (draft) => fitShip(catalog, boat, draft).type;
const choice = (id, key, mirror = false) =>
  mountChoices(catalog, boat, id, mirror).find((each) => each.key === key);

test('a choice goes to the mirrored mount too, and putting the stock part back leaves no trace', () => {
  const both = choice('port', 'test:ion', true).applyTo(STOCK);
  expect(both.mounts.map(({ id }) => id)).toEqual(['port', 'starboard']);
  expect(made(both).cost).toBe(140);
  expect(choice('port', 'test:ion').applyTo(STOCK).mounts).toHaveLength(1);
  expect(choice('starboard', 'test:gun', true).applyTo(both)).toEqual(STOCK);
  expect(mountChoices(catalog, boat, 'nose', true).map(({ name }) => name)).toEqual(['gun', 'Empty']);
});

test('a part with neither a size nor a cost is no free replacement for one that has a price', () => {
  const mixed = catalogOf(`${XML}
    <weapon id="doom" damage="900"/><turret id="doom" weapon="doom"/><turret id="gift" weapon="doom" cost="0"/>
    <ship id="relic"><mount id="port" turret="doom"/></ship>`);
  const offered = (id) =>
    mountChoices(mixed, definitionOf(mixed, 'ship', `test:${id}`), 'port', false).map(({ name }) => name);
  expect(offered('boat')).toEqual(['ion', 'nova', 'gun', 'gift', 'Empty']);
  expect(offered('relic')).toEqual(['ion', 'nova', 'gun', 'doom', 'gift', 'Empty']);
});

test('an upgrade says what it does, and is offered for one slot only', () => {
  const [, plating, mast] = upgradeChoices(catalog, boat, [], 0);
  expect(plating.traits(STOCK)).toEqual(['Armor +300', 'Speed −12 m/s']);
  expect(mast.traits(STOCK)).toEqual(['Sees through cloaks from 900 m']);
  expect(upgradeChoices(catalog, boat, ['test:plating'], 1).map(({ key }) => key)).toEqual(['', 'test:mast']);
  expect(slotsOf(ship('hulk'), STOCK)).toEqual([]);
});

test.each(['boat', 'barge'])('a fit that is opened on a %s and saved again makes the same ship', (id) => {
  const xml = printAlone(fitElement(draftOf(catalog, ship(id), priced), { id: 'copy', ship: id }));
  const copy = definitionOf(catalogOf(XML + xml), 'fit', 'test:copy');
  expect(fitShip(catalog, ship(id), copy)).toEqual(fitShip(catalog, ship(id), priced));
});

test('a price holds until a part is changed, and comes back with that part', () => {
  const saved = draftOf(catalog, boat, priced);
  expect([withRange(saved, 400), withUpgrade(saved, 0)].map((draft) => made(draft).cost)).toEqual([123, 90]);
  useRefit.setState({ ...NO_WORK, saved, draft: saved });
  edit(withUpgrade(saved, 0));
  edit(withUpgrade(useRefit.getState().draft, 0, 'test:mast'));
  expect([isChanged(), made(useRefit.getState().draft).cost]).toEqual([false, 123]);
});

test('undo and redo go by the changes, and a choice that changes nothing is no step', () => {
  useRefit.setState(NO_WORK);
  for (const range of [300, 300, 400]) edit(withRange(STOCK, range));
  const ranges = [undo, undo, undo, redo].map((step) => (step(), useRefit.getState().draft.tactics.range));
  expect(ranges).toEqual([300, undefined, undefined, 300]);
  edit(STOCK);
  expect(useRefit.getState().future).toEqual([]);
});

test.each([
  [[], undefined, []],
  [[{ id: 'nose' }], undefined, ['1 empty mount']],
  [['port', 'starboard', 'nose'].map((id) => ({ id })), undefined, ['no weapons']],
  [[{ id: 'port', turret: 'test:ion' }], 800, ['drain the energy in 10 s', 'do not reach: ion']],
  [
    [{ id: 'port', turret: 'test:nova' }],
    600,
    ['too little ever to fire: nova', 'do not reach: gun', 'too near for: nova'],
  ],
  [[], 1500, ['no gun reaches']],
])('warnings for %j at a range of %s', (swaps, range, expected) => {
  const type = made(withRange(withMounts(boat, STOCK, swaps), range));
  expect(warningsFor(catalog, boat, type)).toEqual(expected.map((text) => expect.stringContaining(text)));
});

test('the sides of a test fight cost the same, with as few ships as can be', () => {
  const counts = [
    [100, 100],
    [100, 150],
    [1000, 99],
    [0, 0],
    [1, 1e6],
  ].map(([a, b]) => fairCounts(a, b));
  expect(counts).toEqual([
    [1, 1],
    [3, 2],
    [1, 10],
    [1, 1],
    [40, 1],
  ]);
  expect(fairOpponent(catalog, 'test:boat')).toBe('test:raider');
});

test('a test fight has the unsaved fit, and leaves the catalog as it was', () => {
  const draft = withUpgrade(choice('port', 'test:ion').applyTo(STOCK), 0, 'test:plating');
  const before = structuredClone(catalog);
  const terms = {
    ship: 'test:boat',
    draft,
    name: '<Mine>',
    color: '#4da3ff',
    opponent: 'test:boat',
    seed: 1,
  };
  const { setup } = testFight(catalog, terms);
  expect(setup.scenario.units.map(({ faction }) => faction)).toEqual([
    ...Array(3).fill('own'),
    ...Array(4).fill('other'),
  ]);
  const battle = startBattle(setup, []);
  expect([0, 3].map((unit) => hullOfUnit(battle, unit).armor)).toEqual([300, 0]);
  expect(catalog).toEqual(before);
});

test('a mod without sizes or costs offers everything, on any number of mounts', () => {
  const plain = catalogOf(`<weapon id="w"/>${repeated(50, (i) => `<turret id="t${i}" weapon="w"/>`)}
    <ship id="s">${repeated(60, (i) => `<mount id="m${i}" turret="t0"/>`)}</ship>`);
  const hull = definitionOf(plain, 'ship', 'test:s');
  const choices = mountChoices(plain, hull, 'm59', true);
  expect([slotsOf(hull, STOCK).length, choices.length]).toEqual([60, 51]);
  expect(fitShip(plain, hull, choices[7].applyTo(STOCK)).type.cost).toBe(100);
  expect(fairOpponent(plain, 'test:s')).toBe('test:s');
});
