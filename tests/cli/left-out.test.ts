import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sandtable } from '../support/cli';
import { zipOf } from '../support/zip';
import { MANIFEST, project } from './validating';

const SHIP = '<ship id="scout"/>';
const NAMED = ['#1 tweaks.xml', '#balance/tweaks.xml', 'tweaks.xml.txt', '~old/ships.xml'];
const LITTER = ['.git/a.xml', '#a.xml#', '~$a.xml', 'a.xml~', 'a.xml.bak', 'a.xml.old', 'a.zip.2477615846'];
const FILES = {
  'mod.xml': MANIFEST,
  ...Object.fromEntries([...NAMED, ...LITTER].map((name) => [name, SHIP])),
};

test('what a mod does not load is named, in a folder, in a zip and by pack, unless it is litter', () => {
  const inFolder = Object.entries(FILES).map(([name, text]) => [`m/${name}`, text]);
  const { cwd, run, validate } = project({ ...Object.fromEntries(inFolder), 'z.zip': zipOf(FILES) });
  symlinkSync('.git/a.xml', join(cwd, 'm/link.xml'));
  symlinkSync('gone.xml', join(cwd, 'm/torn.xml'));
  const told = (mod, names) => names.map((name) => `${mod}/${name.split('/')[0]}:1:1 left-out`).sort();
  expect(validate('z.zip').places.sort()).toEqual(told('z.zip', NAMED));
  expect(validate('m').places.sort()).toEqual(told('m', [...NAMED, 'link.xml', 'torn.xml']));
  const { status, stderr } = run('pack', 'm', '--out', 'm.zip');
  expect(status).toBe(0);
  expect(stderr).toContain('"#balance" is neither loaded nor packed');
});

test('a mod that was unzipped into the wrong place is named, and the others are still found', () => {
  const { cwd } = project({
    'mods/mod.xml': '<mod id="loose"/>',
    'mods/raiders-1.0/raiders/mod.xml': '<mod id="raiders"/>',
    'mods/~spare/mod.xml': '<mod id="spare"/>',
    'mods/typed/mod.xml.txt': '<mod id="typed"/>',
    'mods/m/mod.xml': MANIFEST,
    'mods/m/a.xml': SHIP,
  });
  const { status, stderr } = sandtable(['show', 'm:scout'], { cwd, env: { SANDTABLE_HOME: cwd } });
  expect(status).toBe(0);
  for (const advice of [
    'make a folder for it',
    'move raiders straight into',
    'starts with ~',
    'rename it to mod.xml',
  ])
    expect(stderr).toContain(advice);
});

test("a folder of Naev's data is pointed to the import", () => {
  const { run } = project({ 'dat/ships/neutral/a.xml': '<ship name="A"><base_type>A</base_type></ship>' });
  expect(run('validate', 'dat').stderr).toContain('sandtable import naev');
});

test('run names a dot that may mark thousands, in the scenario and in its mods', () => {
  const { run } = project({
    'm/mod.xml': MANIFEST,
    'm/a.xml': '<ship id="scout"><hull mass="2.500"/></ship>',
    'm/s.xml': `<scenario time-limit="1.800"><faction id="blue" player="true" credits="10.000"/><faction id="red"/>
      <unit type="scout" faction="blue" x="0" y="0"/><unit type="scout" faction="red" x="900" y="0"/></scenario>`,
  });
  const { status, stderr } = run('run', 'm/s.xml');
  expect(status).toBe(0);
  for (const written of ['1.800', '10.000', '2.500']) expect(stderr).toContain(`the dot in "${written}"`);
});

test('run and balance name a file that the battle is played without, and validate names it once', () => {
  const { run, validate } = project({
    'm/mod.xml': MANIFEST,
    'm/a.xml': SHIP,
    'm/tweaks.xml.txt': '<patch><ship id="scout" cost="5"/></patch>',
    'm/s.xml': `<scenario time-limit="1"><faction id="blue" player="true"/><faction id="red"/>
      <unit type="scout" faction="blue" x="0" y="0"/><unit type="scout" faction="red" x="900" y="0"/></scenario>`,
  });
  const told = { status: 0, stderr: expect.stringContaining('"tweaks.xml.txt" is not loaded') };
  expect(run('run', 'm/s.xml')).toMatchObject(told);
  expect(run('balance', 'm/s.xml', '--runs', '1')).toMatchObject(told);
  expect(validate('m').places.filter((place) => place.endsWith('left-out'))).toHaveLength(1);
});

test('show tells of the unreadable file in which the id may be', () => {
  const { run } = project({ 'm/mod.xml': MANIFEST, 'm/a.xml': '' });
  expect(run('show', 'scout', '--mods', 'm').stderr).toContain('the file holds no element');
});

test('a whole number with a dot for thousands is a wrong call', () => {
  expect(project().run('skirmish', '--points', '3.000', '--out', 'a.xml')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('write 3000 or 3'),
  });
});

test('a mod that is set aside in a folder of mods is named', () => {
  const { validate } = project({ 'all/m/mod.xml': MANIFEST, 'all/~m/mod.xml': MANIFEST });
  expect(validate('all').places).toEqual(['all/~m:1:1 left-out']);
});
