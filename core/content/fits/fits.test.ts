import { describe, expect, test } from 'vitest';
import { catalogOf, check, mod, overBase } from '../../../tests/support/content';
import { YARD } from '../../../tests/support/fits';
import { resolveEntry, resolveUnit } from '../../scenario/resolve-unit';
import { definitionOf } from '../catalog';
import { Linker } from '../link';
import { armamentsFor, fitsOf, upgradesFor } from './choices';
import { designOf, fieldedBy, shipsOrFitsNamed } from './designs';

const base = mod('base', `${YARD}<faction id="navy" roster="picket lancer"/>`);
const ids = (entries) => entries.map(({ id }) => id);

/** The ship that the fit `it` makes. */
function fitted(xml) {
  return resolveEntry(catalogOf(YARD + xml), { key: 'test:it' });
}

describe('a fitted ship', () => {
  test('has its turrets and upgrades, and costs the difference more', () => {
    expect(resolveEntry(catalogOf(YARD), { key: 'test:lancer' })).toMatchObject({
      id: 'picket',
      fitName: 'Lancer',
      cost: 100 - 12 + 30 + 20,
      engine: { speed: 126 },
      sections: [{ health: 600, armor: 150 }],
      mounts: [{ id: 'fore', turret: 'test:lance-turret' }],
    });
  });

  test.each([
    ['<fit id="it" ship="picket"><mount id="fore"/></fit>', 88],
    ['<fit id="it" extends="lancer"><mount id="fore"/></fit>', 108],
    ['<fit id="it" extends="lancer" upgrades="-=plating"><mount id="fore" weapon="flak"/></fit>', 96],
    ['<fit id="it" extends="lancer" cost="77"/>', 77],
    ['<upgrade id="rust" cost="-500"/><fit id="it" ship="picket" upgrades="rust"/>', 0],
    ['<fit id="it" extends="lancer"/><patch><upgrade id="plating" cost="*=2"/></patch>', 158],
  ])('%s costs %d', (xml, cost) => expect(fitted(xml).cost).toBe(cost));

  test('takes upgrades in order', () => {
    const armor = (order) =>
      fitted(
        `<upgrade id="slab"><section armor="+=100"/></upgrade><fit id="it" ship="picket" upgrades="${order}"/>`,
      ).sections[0].armor;
    expect([armor('plating slab'), armor('slab plating')]).toEqual([250, 300]);
  });

  test("takes an heir's or a patch's change in place of the one that it lies over", () => {
    const ship = fitted(`<upgrade id="thick" extends="plating"><section id="main" armor="*=2"/></upgrade>
      <patch><upgrade id="thick"><hull mass="+=50"/></upgrade></patch><fit id="it" ship="picket" upgrades="thick"/>`);
    expect(ship).toMatchObject({ sections: [{ armor: 200 }], engine: { speed: 126 }, hull: { mass: 450 } });
  });

  test('gains abilities and hangars, and changes what its XML left unsaid', () => {
    const ship = fitted(`<ability id="dash"><add-stat stat="shield" amount="5"/></ability>
      <upgrade id="all" abilities="dash"><hull cargo="*=2"/><skills weaponry="+=0.25"/><sensors range="*=2"/>
        <hangar id="bay" ship="barge" stock="+=1"/><tactics priority="+=carrier"/></upgrade>
      <fit id="it" ship="picket" upgrades="all"/>`);
    expect(ship).toMatchObject({
      abilities: ['test:dash'],
      hull: { cargo: 80 },
      skills: { weaponry: 0.25 },
      sensors: { range: undefined },
      hangars: [{ id: 'bay', ship: 'test:barge', stock: 5, maxActive: 4 }],
      tactics: { priority: ['carrier'] },
    });
  });

  test('keeps a range in proportion to its new weapons, unless the fit gives one', () => {
    const range = (tactics) => fitted(`<fit id="it" extends="lancer">${tactics}</fit>`).tactics.range;
    expect(['', '<tactics range="900"/>', '<tactics range="+=100"/>'].map(range)).toEqual([1200, 900, 1300]);
  });

  test('is not held at the range of its point defense', () => {
    const { tactics } = fitted(`<turret id="guard" weapon="flak" role="point-defense"/>
      <ship id="escort"><mount id="a" turret="flak-turret"/><mount id="b" turret="guard"/></ship>
      <fit id="it" ship="escort"><mount id="a" turret="siege-turret"/></fit>`);
    expect(tactics.range).toBe(2100);
  });

  test("leaves a module whose section's guns are gone with none to serve", () => {
    const ship = fitted(`<ship id="two"><section id="bow"><module id="feed" kind="weapon"/></section>
      <mount id="a" turret="flak-turret" section="bow"/><mount id="b" turret="flak-turret"/></ship>
      <fit id="it" ship="two"><mount id="a"/></fit>`);
    expect([ids(ship.mounts), ship.sections[0].modules[0].mounts]).toEqual([['b'], ['a']]);
  });
});

describe('the checks', () => {
  const fit = (inside, attributes = '') => `<fit id="it" ship="picket" ${attributes}>${inside}</fit>`;
  const upgraded = (inside) => `<upgrade id="up">${inside}</upgrade>${fit('', 'upgrades="up"')}`;

  test('find nothing in a sound mod, though no ship carries some of its turrets', () => {
    expect(check(base).messages).toEqual([]);
  });

  test.each([
    [
      fit('<mount id="fore" turret="siege-turret"/>'),
      'too-large',
      'is large, but the mount "fore" is medium',
    ],
    [
      fit('<mount id="for" turret="flak-turret"/>'),
      'unknown-reference',
      'has no mount "for"; did you mean "fore"?',
    ],
    [
      fit('<mount id="fore" turret="flak-turret" weapon="flak"/>'),
      'mount-weapon',
      'both a turret and a weapon',
    ],
    [fit('<mount id="fore" turret="flak-turet"/>'), 'unknown-reference', 'did you mean "flak-turret"?'],
    [fit('', 'upgrades="plating plating"'), 'repeated', '"plating" is there twice'],
    ['<fit id="it" ship="barge" upgrades="plating"/>', 'too-many-upgrades', '"barge" has no upgrade slots'],
    [
      upgraded('<section id="mian" armor="+=1"/>'),
      'unknown-reference',
      'the section "mian", which "picket" lacks',
    ],
    [upgraded('<engine speed="-=200"/>'), 'out-of-range', 'cannot change the speed of <engine>: 140 - 200'],
    [fit('<tactics range="5000"/>'), 'range-beyond-weapons', 'with this fit, the ship keeps 5000 m away'],
    ['<fit id="barge" ship="picket"/>', 'duplicate-id', 'also the id of a ship'],
    ['<faction id="navy" roster="lancr"/>', 'unknown-reference', 'did you mean "lancer"?'],
    [
      '<ship id="it"><mount id="a" weapon="siege" size="small"/></ship>',
      'too-large',
      'make the mount larger',
    ],
  ])('%s is %s', (xml, code, message) => {
    const { codes, messages } = check(YARD + xml);
    expect([codes, messages]).toEqual([[code], [expect.stringContaining(message)]]);
  });

  test("tell of two mods that change one of an upgrade's values, since the later one wins", () => {
    const patch = (id, factor) =>
      overBase(id, `<patch><upgrade id="plating"><engine speed="*=${factor}"/></upgrade></patch>`);
    expect(check(base, patch('a', 2), patch('b', 3)).diagnostics).toMatchObject([{ between: ['a', 'b'] }]);
    expect(check(base, patch('a', 2), patch('b', 2)).codes).toEqual([]);
  });

  test('can be ignored on a fit', () => {
    expect(check(YARD + fit('<tactics range="5000"/>', 'ignore="range-beyond-weapons"')).codes).toEqual([]);
  });

  test('blame the mod whose fit is an heir, and not the one that wrote the mount', () => {
    const { diagnostics } = check(
      base,
      overBase('other', '<fit id="it" extends="lancer" ship="barge" unset="upgrades"/>'),
    );
    expect(diagnostics).toMatchObject([{ file: '/other/a.xml', code: 'unknown-reference' }]);
  });

  test.each([
    ['<patch><weapon id="lance" size="large"/></patch>', 'too-large'],
    ['<patch><ship id="picket" upgrade-slots="0"/></patch>', 'too-many-upgrades'],
    ['<patch><upgrade id="plating"><section id="keel" armor="+=1"/></upgrade></patch>', 'unknown-reference'],
    ['<ship id="lancer"/>', 'duplicate-id'],
  ])('look at a fit again when another file gains %s, and when it loses it', (xml, code) => {
    const linker = new Linker();
    const codes = (...files) =>
      linker.link([{ ...base, files: [...base.files, ...files] }]).diagnostics.map((each) => each.code);
    const [file] = mod('base', { 'b.xml': `<definitions>${xml}</definitions>` }).files;
    expect([codes(), codes(file), codes()]).toEqual([[], [code], []]);
  });
});

describe('a mod that knows nothing of fits', () => {
  test.each([
    '<patch><ship id="picket"><mount id="fore" remove="true"/><mount id="bow" turret="flak-turret"/></ship></patch>',
    '<patch><ship id="picket"><section id="main" remove="true"/><section id="keel"/></ship></patch>',
    '<patch><turret id="lance-turret" weapon="siege"/></patch>',
    '<patch><turret id="lance-turret" abstract="true"/></patch>',
    '<patch><ship id="picket" abstract="true"/><faction id="navy" roster="-=picket"/></patch>',
    '<ship id="picket" replaces="true"/>',
  ])('spoils a fit in silence with %s', (xml) => {
    const { messages, catalog } = check(base, overBase('old', xml));
    expect([messages, designOf(catalog, 'base:lancer'), fitsOf(catalog, 'base:picket')]).toEqual([
      [],
      undefined,
      [],
    ]);
  });

  test('leaves a unit the rest of a spoiled fit', () => {
    const catalog = catalogOf(
      base,
      overBase('old', '<patch><turret id="lance-turret" weapon="siege"/></patch>'),
    );
    expect(resolveUnit(catalog, { type: 'base:picket', fit: 'base:lancer' })).toMatchObject({
      cost: 120,
      mounts: [{ turret: 'base:flak-turret' }],
      sections: [{ armor: 150 }],
    });
  });

  test.each([
    '<ship id="heavy" extends="picket"><mount id="fore" turret="siege-turret"/></ship>',
    '<patch><ship id="picket"><mount id="fore" turret="siege-turret"/></ship></patch>',
    '<patch><turret id="flak-turret" weapon="siege"/></patch>',
    '<patch><weapon id="lance" range="400"/></patch>',
  ])('may rearm a ship with %s', (xml) => {
    const { messages, catalog } = check(base, overBase('old', xml));
    expect([messages, ids(fitsOf(catalog, 'base:picket'))]).toEqual([[], ['lancer']]);
  });

  test("keeps its ship that has a fit's id, and so does a mod that requires it", () => {
    const old = overBase('old', '<ship id="lancer"/><faction id="band" roster="lancer"/>');
    const { messages, value, catalog } = check(
      base,
      old,
      mod('more', '<faction id="gang" roster="lancer"/>', ['base', 'old']),
    );
    expect(messages).toEqual([]);
    expect(['navy', 'band', 'gang'].map((id) => value(id).roster.at(-1))).toEqual([
      'base:lancer',
      'old:lancer',
      'old:lancer',
    ]);
    expect(shipsOrFitsNamed(catalog, 'lancer').map(({ key }) => key)).toEqual(['old:lancer']);
  });

  test.each([
    ['-=picket', []],
    ['+=barge', ['base:picket', 'base:lancer', 'base:barge']],
    ['lancer', ['base:lancer']],
  ])('fields what it means to with roster="%s"', (roster, keys) => {
    const { catalog, value } = check(
      base,
      overBase('old', `<patch><faction id="navy" roster="${roster}"/></patch>`),
    );
    expect(fieldedBy(catalog, value('navy'))).toEqual(keys);
  });

  test("does not hide a fit's own fault", () => {
    const faulty = mod('base', `${YARD}<fit id="it" ship="picket"><mount id="aft"/></fit>`);
    expect(check(faulty, overBase('old', '<patch><ship id="picket" cost="5"/></patch>')).codes).toEqual([
      'unknown-reference',
    ]);
  });
});

describe('the choices', () => {
  const catalog = catalogOf(`${YARD}
    <turret id="fighter-turret" weapon="flak" for="fighter"/><weapon id="shard" ignore="unused-definition"/>
    <ship id="heir" extends="picket" cost="150"/><fit id="priced" ship="picket" cost="90"/>
    <ship id="bare" extends="picket"><mount id="fore" remove="true"/><mount id="nose" weapon="flak"/></ship>
    <upgrade id="boost"><shield capacity="*=2"/></upgrade><upgrade id="keel"><section id="keel" armor="+=1"/></upgrade>
    <upgrade id="wings" for="fighter"><engine speed="+=9"/></upgrade>`);
  const ship = (id) => definitionOf(catalog, 'ship', `test:${id}`);

  test('for a mount are of its kind, small enough, and meant for the ship', () => {
    const on = (id, mount) =>
      armamentsFor(catalog, ship(id), mount).map(({ entry, cost }) => `${entry.id} ${cost}`);
    expect(on('picket', 'fore')).toEqual(['lance-turret 30', 'flak-turret 12']);
    expect(on('bare', 'nose')).toEqual(['siege 90', 'lance 30', 'flak 8']);
  });

  test('of upgrades are those that do something', () => {
    expect(ids(upgradesFor(catalog, ship('picket')))).toEqual(['plating']);
  });

  test("of fits include a parent's where they apply, at the heir's cost", () => {
    expect(['heir', 'bare', 'barge'].map((id) => ids(fitsOf(catalog, `test:${id}`)))).toEqual([
      ['lancer', 'priced'],
      ['priced'],
      [],
    ]);
    expect(resolveUnit(catalog, { type: 'test:heir', fit: 'test:priced' }).cost).toBe(140);
  });
});
