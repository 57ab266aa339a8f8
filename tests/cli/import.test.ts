import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { XMLParser } from 'fast-xml-parser';
import { expect, test } from 'vitest';
import { sandtable } from '../support/cli';
import { folderWith } from '../support/folders';
import { startServer } from './server';

const HERON = `<ship name="Guild's Héron">
 <GFX>heron</GFX><class>Corvette</class><price>500000</price>
 <description>Tall &amp; "patient".</description>
 <health><armour>200</armour></health>
 <characteristics><mass>100</mass></characteristics>
 <slots>
  <weapon size="medium" x="12" y="3" h="1"/>
  <weapon size="small" x="-4" y="-5" h="1"/>
  <structure size="medium" prop="engines">Reed Drive</structure>
  <structure size="medium" prop="hull">Slate Plating</structure>
 </slots>
 <stats><speed_mod>10</speed_mod></stats>
</ship>`;

const outfit = (name: string, general: string, type: string, specific: string) =>
  `<outfit name="${name}"><general>${general}</general><specific type="${type}">${specific}</specific></outfit>`;
const damage = (amount: number) => `<range>800</range><damage><physical>${amount}</physical></damage>`;
const polygon = (x: string, y: string) => `<polygon><x>${x}</x><y>${y}</y></polygon>`;
const ASKEW = polygon('1,2,3', '3,1,3');

const DATA = {
  'dat/ships/heron.xml': HERON,
  'dat/outfits/core/engines/reed.xml': outfit(
    'Reed Drive',
    '<mass>20</mass>',
    'modification',
    '<speed>150</speed><thrust>60</thrust><turn>70</turn>',
  ),
  'dat/outfits/slate.xml': outfit('Slate Plating', '<mass>30</mass>', 'modification', '<armour>50</armour>'),
  'dat/outfits/guns/pin.xml': outfit(
    'Pin Gun',
    '<size>small</size>',
    'bolt',
    `${damage(9)}<speed>600</speed><delay>0.5</delay>`,
  ),
  'dat/outfits/guns/glare.xml': outfit(
    'Glare',
    '<size>medium</size>',
    'turret beam',
    `${damage(40)}<duration>3</duration><delay>1</delay>`,
  ),
  'dat/outfits/rack.xml': outfit('Dart Rack', '<size>small</size>', 'afterburner', ''),
  'dat/gfx/ship_polygon/heron.xml': `<polygons>${ASKEW}${polygon('0,10,-10', '20,-10,-10')}${ASKEW}${ASKEW}</polygons>`,
};

const parser = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '', parseAttributeValue: true });

function naev(files = {}) {
  const cwd = folderWith({ ...DATA, ...files });
  const read = (name: string) => readFileSync(join(cwd, 'mod', name), 'utf8');
  return {
    cwd,
    read,
    xml: (name: string) => parser.parse(read(name)),
    convert: (from = 'dat') => sandtable(['import', 'naev', from, '--out', 'mod'], { cwd }),
    errors: () =>
      JSON.parse(sandtable(['validate', 'mod', '--json'], { cwd }).stdout).diagnostics.filter(
        ({ severity }) => severity === 'error',
      ),
  };
}

test('a ship gets the figures of its default outfits, its outline, and a gun for each slot', () => {
  const { convert, xml, read, errors } = naev();
  const { status, stdout } = convert();
  expect(status).toBe(0);
  expect(xml('ships/guilds-heron.xml').ship).toMatchObject({
    name: "Guild's Héron",
    description: 'Tall & "patient".',
    class: 'corvette',
    cost: 100,
    hull: { mass: 150, shape: '28.28,0 -14.14,10 -14.14,-10' },
    engine: { speed: 165, acceleration: 60, 'turn-rate': 70 },
    section: { health: 250 },
    mount: [
      { turret: 'glare', x: 12, y: -3 },
      { weapon: 'pin-gun', x: -4, y: 5 },
    ],
  });
  expect(xml('weapons.xml').definitions.weapon).toMatchObject([
    { id: 'glare', kind: 'beam', damage: 7.5, reload: 1, range: 800 },
    { id: 'pin-gun', kind: 'bullet', damage: 9, reload: 2, speed: 600 },
  ]);
  expect(xml('mod.xml').mod).toMatchObject({ id: 'naev', author: "Naev's contributors" });
  expect(stdout).toMatch(/Guessed:[^]*fitted with Glare: Guild's Héron[^]*Left out:[^]*1 afterburner/);
  expect(stdout).toContain(read('import-notes.txt'));
  expect(errors()).toEqual([]);
});

const launcher = (name: string, size: string, type: string, ammo: string) =>
  outfit(name, `<size>${size}</size>`, type, `<ammo>${ammo}</ammo><delay>2</delay><amount>3</amount>`);
const ammunition = (name: string, speed: number, turn: number) =>
  outfit(name, '', 'ammo', `${damage(80)}<speed>${speed}</speed><turn>${turn}</turn><duration>4</duration>`);
const hull = (name: string, shipClass: string, slots: string) =>
  `<ship name="${name}"><class>${shipClass}</class><slots>${slots}</slots></ship>`;

const ORDNANCE = {
  'dat/outfits/a.xml': launcher('Burr Pod', 'small', 'launcher', 'Burr'),
  'dat/outfits/b.xml': launcher('Log Tube', 'medium', 'launcher', 'Log'),
  'dat/outfits/c.xml': launcher('Thorn Rack', 'medium', 'turret launcher', 'Thorn'),
  'dat/outfits/burr.xml': ammunition('Burr', 400, 0),
  'dat/outfits/log.xml': ammunition('Log', 200, 20),
  'dat/outfits/thorn.xml': ammunition('Thorn', 600, 50),
  'dat/outfits/nest.xml': launcher('Wren Nest', 'large', 'fighter bay', 'Boxed Wren'),
  'dat/outfits/wren.xml': outfit('Boxed Wren', '', 'fighter', '<ship>Wren</ship>'),
  'dat/ships/wren.xml': hull('Wren', 'Fighter', '<weapon size="small"/>'),
  'dat/ships/owl.xml': hull('Owl', 'Bomber', '<weapon size="small"/><weapon size="medium"/>'),
  'dat/ships/oak.xml': hull('Oak', 'Carrier', '<weapon size="large"/>'.repeat(3)),
  'dat/ships/elm.xml': hull(
    'Elm',
    'Cruiser',
    '<weapon size="large">Wren Nest</weapon><weapon>Burr Pod</weapon>',
  ),
};

test('launchers come with their ammunition, and they and bays go to the classes that they suit', () => {
  const { convert, xml, errors } = naev(ORDNANCE);
  const { status, stdout } = convert();
  expect(status).toBe(0);
  expect(xml('weapons.xml').definitions.weapon.slice(0, 3)).toMatchObject([
    { id: 'burr-pod', kind: 'rocket', damage: 80, range: 1600, ammo: 3, reload: 8 },
    { id: 'log-tube', kind: 'torpedo', range: 560, 'turn-rate': 20, lifetime: 4, health: 8 },
    { id: 'thorn-rack', kind: 'missile', speed: 600 },
  ]);
  const ship = (id: string) => xml(`ships/${id}.xml`).ship;
  const nest = { ship: 'wren', stock: 3, 'max-active': 3, interval: 2 };
  expect(ship('wren').mount).toMatchObject({ weapon: 'pin-gun' });
  expect(ship('owl').mount).toMatchObject([{ weapon: 'pin-gun' }, { weapon: 'log-tube' }]);
  expect(ship('guilds-heron').mount).toMatchObject([{ turret: 'thorn-rack' }, { weapon: 'pin-gun' }]);
  expect(ship('oak')).toMatchObject({ hangar: nest, mount: [{ turret: 'glare' }, { turret: 'glare' }] });
  expect(ship('elm')).toMatchObject({ hangar: nest, mount: { weapon: 'burr-pod' } });
  expect(stdout).toContain('fitted with Wren Nest: Oak.');
  expect(stdout).toContain('are not weapons: 1 afterburner.');
  expect(errors()).toEqual([]);
});

test('a launcher or a bay with nothing to hold is named and left out', () => {
  const { convert, xml, errors } = naev({
    ...ORDNANCE,
    'dat/outfits/burr.xml': '',
    'dat/ships/wren.xml': '',
  });
  const { status, stdout } = convert();
  expect(status).toBe(1);
  expect(stdout).toContain('outfits/a.xml: there is no ammunition "Burr", so Burr Pod is left out');
  expect(stdout).toContain('outfits/wren.xml: there is no ship "Wren", so Wren Nest is left out');
  expect(xml('ships/oak.xml').ship.mount).toHaveLength(3);
  expect(errors()).toEqual([]);
});

test('shields, absorption and crew come along, and a stray mount is moved onto the hull', () => {
  const { convert, xml } = naev({
    'dat/ships/heron.xml': HERON.replace('</health>', '<absorb>20</absorb><shield>10</shield></health>')
      .replace('</mass>', '</mass><crew>9</crew>')
      .replace('x="12" y="3"', 'x="-30" y="0"')
      .replace('</slots>', '<utility>Veil</utility></slots>'),
    'dat/outfits/veil.xml': outfit(
      'Veil',
      '',
      'modification',
      '<shield>90</shield><shield_regen>4</shield_regen>',
    ),
  });
  expect(convert().stdout).toContain("are moved onto it: Guild's Héron.");
  expect(xml('ships/guilds-heron.xml').ship).toMatchObject({
    hull: { crew: 9 },
    shield: { capacity: 100, recharge: 4 },
    section: { health: 250, armor: 62.5 },
    mount: [
      { x: expect.closeTo(-14, 0), y: 0 },
      { x: -4, y: 5 },
    ],
  });
});

test('odd ships are converted, and what was done to them is listed', () => {
  const { convert, xml, errors } = naev({
    'dat/ships/post.xml': '<ship name="Post"><movement><speed>1</speed></movement></ship>',
    'dat/ships/post2.xml': `<ship name="Post!"><class>Yacht</class>
      <slots><weapon size="small">Dart Rack</weapon></slots></ship>`,
  });
  const { status, stdout } = convert('.');
  expect(status).toBe(0);
  expect(xml('ships/post.xml').station.id).toBe('post');
  expect(xml('ships/post-2.xml').ship.class).toBe('transport');
  for (const note of [
    'are stations: Post.',
    'are numbered: post-2.',
    'no speed in the data, the default is used: Post!.',
    'not guns, launchers or bays: Dart Rack.',
  ])
    expect(stdout).toContain(note);
  expect(errors()).toEqual([]);
});

test('what cannot be read is named, and the rest is imported', () => {
  const { convert, cwd, errors } = naev({
    'dat/ships/cut.xml': '<ship name="Cut">\n<class></ship>',
    'dat/ships/typo.xml': HERON.replace('Héron', 'Typo').replace('>200<', '>2OO<').replace('Slate', 'Slat'),
    'dat/outfits/twin.xml': DATA['dat/outfits/slate.xml'],
    'elsewhere.xml': HERON,
  });
  symlinkSync(join(cwd, 'elsewhere.xml'), join(cwd, 'dat/ships/link.xml'));
  const { status, stdout } = convert();
  expect(status).toBe(1);
  for (const fault of [
    /ships\/cut\.xml:2:\d+: /,
    /ships\/typo\.xml: health\/armour: .*2OO/,
    /ships\/typo\.xml: there is no outfit "Slat Plating"/,
    /outfits\/twin\.xml: outfits\/slate\.xml is named "Slate Plating" too/,
    /ships\/link\.xml: this link leads out/,
  ])
    expect(stdout).toMatch(fault);
  expect(readdirSync(join(cwd, 'mod/ships'))).toHaveLength(2);
  expect(errors()).toEqual([]);
});

test('nothing is overwritten, and a failed import leaves nothing behind', () => {
  const taken = naev({ 'mod/mod.xml': 'mine' });
  expect(taken.convert()).toMatchObject({ status: 1, stderr: expect.stringContaining('is not empty') });
  expect(taken.read('mod.xml')).toBe('mine');

  const { convert, cwd } = naev({ 'dat/ships/heron.xml': '' });
  expect(convert()).toMatchObject({ status: 1, stderr: expect.stringContaining('ships/heron.xml:1:1: ') });
  expect(convert('dat/gfx')).toMatchObject({ status: 2, stderr: expect.stringContaining("not Naev's data") });
  expect(readdirSync(cwd)).toEqual(['dat']);
});

test("the app imports into the user's mods, but not over edits", async () => {
  const { cwd } = naev();
  const { send, session } = await startServer(['serve', '--no-open'], { cwd });
  const body = JSON.stringify({ folder: join(cwd, 'dat') });
  const post = () =>
    send('api/import-naev', { method: 'POST', headers: { 'content-type': 'application/json' }, body });
  const folder = join((await session()).userMods, 'naev');
  expect(JSON.parse((await post()).text)).toMatchObject({ folder, ships: 1, weapons: 2, faults: 0 });
  expect(readdirSync(join(folder, 'ships'))).toHaveLength(1);
  writeFileSync(join(folder, 'weapons.xml'), '<definitions/>');
  expect((await post()).status).toBe(409);
});
