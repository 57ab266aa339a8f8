import { describe, expect, it } from 'vitest';
import { settingOf, station, unit } from '../../tests/support/battle';
import { firingRange, fort } from '../../tests/support/gunnery';
import { definitionOf } from '../content/catalog';
import { fireByRange, fireOf, gunsOn, sustainedFireOf } from './fire';
import { MEASURES } from './measures';
import { definitionTable } from './table';

function figuresOf(definitions) {
  const { catalog } = settingOf(definitions);
  const type = definitionOf(catalog, 'ship', 'test:fort');
  const listed = (space, value) =>
    Object.fromEntries(MEASURES[space].map((measure) => [measure.label, measure.of(value, catalog)]));
  return {
    type,
    guns: gunsOn(catalog, type),
    ship: listed('ship', type),
    weapon: listed('weapon', definitionOf(catalog, 'weapon', 'test:gun')),
  };
}

/** The damage a second in a battle, once the first shots have arrived and the energy has run down. */
function measured(definitions, target = unit('bastion red', 500)) {
  const range = firingRange(definitions, target);
  const before = range.run(12).dealt();
  return (range.run(60).dealt() - before) / 60;
}

describe('damage a second is what a battle deals', () => {
  const SHELL = fort('reload="2"').replace(
    '/>',
    '><split weapon="piece" count="5" distance="50" spread="1"/></weapon>',
  );

  it.each([
    ['bursts', fort('burst="4" burst-delay="0.07" reload="1.29"')],
    ['bursts from three barrels', fort('burst="4" burst-delay="0.1" reload="2.7"', '', 'barrels="3"')],
    ['more barrels than can take turns', fort('burst="5" burst-delay="0.2" reload="1"', '', 'barrels="4"')],
    ['a lance', fort('kind="beam" charge="1.5" duration="0.5" reload="2"')],
    ['beams that follow on one another', fort('kind="beam" duration="1" reload="0.5"', '', 'barrels="2"')],
    ['a fuse', fort('fuse="20" blast-radius="80"')],
    ['a split', `${SHELL}<weapon id="piece" damage="7" pellets="3"/>`],
  ])('with %s', (_, definitions) => {
    expect(measured(definitions) / fireOf(figuresOf(definitions).guns)).toBeCloseTo(1, 1);
  });

  it.each([
    ['shield', '<shield capacity="1e9"/>'],
    ['armor', '<section armor="1e9"/>'],
    ['hull', '<section health="1e9"/>'],
  ])('against %s', (layer, inside) => {
    const definitions = fort('vs-shield="3" vs-armor="0.5" vs-hull="1.5"') + station('target', inside);
    expect(measured(definitions, unit('target red', 500))).toBeCloseTo(
      fireOf(figuresOf(definitions).guns, layer),
    );
  });

  it('on the recharge', () => {
    const more =
      '<mount id="big" weapon="big"/><mount id="free" weapon="free"/><energy capacity="30" recharge="10"/>';
    const definitions = `${fort('energy="3" reload="0.2"', more)}<weapon id="big" damage="20" energy="15"/><weapon id="free"/>`;
    const { guns, type, ship } = figuresOf(definitions);
    expect(measured(definitions) / sustainedFireOf(guns, type.energy)).toBeCloseTo(1, 1);
    expect(ship).toMatchObject({ Damage: 80, 'Energy drain': 30, 'Energy lasts': 1.5 });
  });
});

it('a minimum range is a step of the fire by range, and guns that share no range do not add up', () => {
  const { guns } = figuresOf(
    fort('min-range="600"', '<mount id="b" weapon="b"/>') + '<weapon id="b" damage="4" range="400"/>',
  );
  expect(fireByRange(guns).map(({ range, fire }) => [range, fire])).toEqual([
    [400, 4],
    [600, 0],
    [1000, 10],
  ]);
  expect(fireOf(guns)).toBe(10);
});

it('mines have figures of their own, and add nothing to the fire or the reach of guns', () => {
  const mine = 'kind="mine" damage="300" range="2000" fuse="100" blast-radius="150" ammo="6"';
  const { ship, weapon } = figuresOf(fort(mine, '<mount id="b" turret="ray"/>'));
  expect(ship).toMatchObject({ Damage: 100, Reach: 1000, Mines: 6, 'Mine damage': expect.closeTo(100) });
  expect(weapon).toMatchObject({ Speed: undefined, 'Blast radius': 150 });
});

it('the table has a column only for a figure that tells something of some definition', () => {
  const columns = (weapon) =>
    definitionTable(settingOf(fort(weapon)).catalog, 'ship').columns.map(({ label }) => label);
  const special = columns('vs-armor="2" min-range="100"').filter((label) => !columns('').includes(label));
  expect(special).toEqual([
    'Against shield (/s)',
    'Against armor (/s)',
    'Against hull (/s)',
    'Minimum range (m)',
  ]);
});
