import { expect, test } from 'vitest';
import { sandtable } from '../support/cli';
import { zipOf } from '../support/zip';
import { MANIFEST, project } from './validating';

const containing = (...words: string[]) => words.map((each) => expect.stringContaining(each));

const declared = (encoding, text) => `<?xml version="1.0" encoding="${encoding}"?>${text}`;
const utf16 = (text) => Buffer.from(`\ufeff${declared('UTF-16', text)}`, 'utf16le');

const SAVED = {
  clean: (text) => text,
  bom: (text) => `\ufeff${text}`,
  'utf-16le': utf16,
  'utf-16be': (text) => utf16(text).swap16(),
  'windows-1252': (text) => Buffer.from(declared('windows-1252', text).replaceAll('€', '\x80'), 'latin1'),
  'false-utf-16': (text) => declared('UTF-16', text),
  crlf: (text) => text.replaceAll('\n', '\r\n'),
  cr: (text) => text.replaceAll('\n', '\r'),
  'blank-line': (text) => `\n${declared('UTF-8', text.replace('\n', ''))}`,
};

test('every way of saving a file gives the same text, line and column', () => {
  const text = (id) => `<ship\n id="${id}">\n  <engine x-é="€" speed="Renée €"/>\n</ship>`;
  const files = Object.entries(SAVED).map(([id, save]) => [`m/${id}.xml`, save(text(id))]);
  const { definitions, diagnostics } = project({
    'm/mod.xml': MANIFEST,
    ...Object.fromEntries(files),
  }).validate('m');
  expect(definitions).toBe(files.length);
  expect(diagnostics).toMatchObject(
    files.map(() => ({ line: 3, column: 26, message: expect.stringContaining('"Renée €"') })),
  );
});

test('an undeclared legacy encoding is named as the cause', () => {
  const { places, messages } = project({
    'a.xml': Buffer.from('<ship id="a" name="Renée"/>', 'latin1'),
  }).validate('a.xml');
  expect([places, messages]).toEqual([['a.xml:1:23 wrong-encoding'], containing('save the file as UTF-8')]);
});

test('case, spaces, commas and exponents read as the clean file does, in any locale', () => {
  const clean = `<definitions>
    <weapon id="a" reload="0.5"/><turret id="a" weapon="a" priority="fighter corvette"/><scenery id="a" solid="true"/>
    <ship id="a" class="frigate"><engine speed="140" acceleration="140"/><mount id="m" turret="a"/></ship>
  </definitions>`;
  const typed = `<definitions>
    <weapon id="a" reload="0,5"/><turret id="a" weapon="a" priority="fighter, corvette"/><scenery id="a" solid="True"/>
    <Ship id="a" class="Frigate"><engine speed="1.4e2" acceleration=" 140 "/><mount id="m" turret=" A "/></Ship>
  </definitions>`;
  const { cwd, validate } = project({
    'clean/mod.xml': MANIFEST,
    'clean/a.xml': clean,
    'typed/mod.xml': MANIFEST,
    'typed/a.xml': typed,
  });
  const show = (mod, LC_ALL) => sandtable(['show', 'a', '--mods', mod], { cwd, env: { LC_ALL } }).stdout;
  const shown = show('clean', 'C');
  expect(shown).toContain('reload="0.5"');
  expect(show('typed', 'de_DE.UTF-8')).toBe(shown);
  expect(validate('typed')).toMatchObject({
    status: 0,
    messages: containing('"true"', '"ship"', '"frigate"', '"a"'),
  });
});

test('a number that is not one is an error at the value', () => {
  const { status, places, messages } = project({
    'a.xml': `<definitions>\n${['1,500', '12abc', '', '1e999', '14O'].map((value, i) => `<ship id="s${i}"><engine speed="${value}"/></ship>\n`).join('')}</definitions>`,
  }).validate('a.xml');
  expect(status).toBe(1);
  expect(places).toEqual([2, 3, 4, 5, 6].map((line) => `a.xml:${line}:30 invalid-value`));
  expect(messages).toEqual(
    containing('write 1500 or 1.5', 'not a number', 'empty', 'too large', 'did you mean 140?'),
  );
});

const UNTIDY = {
  'Mod.xml': MANIFEST,
  'Ships/Frégate légère.XML': '<ship id="a"><hull image="Art\\coque é.PNG"/></ship>',
  ['art/Coque É.png'.normalize('NFD')]: 'A picture',
  '.git/a.xml': '<',
  '__MACOSX/a.xml': '<',
  'Ships/._a.xml': '<',
  'Ships/a.xml~': '<',
  'Ships/a.xml.bak': '<',
  'Ships/#a.xml#': '<',
  'Ships/~$a.xml': '<',
  'Thumbs.db': '<',
};
const below = (folder) =>
  Object.fromEntries(Object.entries(UNTIDY).map(([name, text]) => [folder + name, text]));

test.each([
  ['my mod é', below('my mod é/')],
  ['flat.ZIP', { 'flat.ZIP': zipOf(UNTIDY) }],
  ['top.zip', { 'top.zip': zipOf({ ...below('m-1.0/'), '__MACOSX/m-1.0/mod.xml': '<' }) }],
  [
    'windows.zip',
    {
      'windows.zip': zipOf(
        Object.fromEntries(
          Object.entries(below('m/')).map(([name, text]) => [name.replaceAll('/', '\\'), text]),
        ),
      ),
    },
  ],
])('%s loads whatever the case of its paths, without its litter', (path, files) => {
  expect(project(files).validate(path)).toMatchObject({ status: 0, files: 2, definitions: 1, places: [] });
});

test('ill-formed XML is an error at its place, and other files still load', () => {
  const { definitions, places, messages } = project({
    'm/mod.xml': MANIFEST,
    'm/1.xml': '<ship id="a" name="Smith & Sons"/>',
    'm/2.xml': '<ship id="b" cost="1" cost="2"/>',
    'm/3.xml': '<ship id="c">\n  <engine speed="140">\n</ship>',
    'm/4.xml': '<ship id="d"/>\n<ship id="e"/>',
    'm/5.xml': '<faction id="f" roster="a b c d e"/>',
  }).validate('m');
  expect(places).toEqual(
    ['1.xml:1:26', '2.xml:1:23', '3.xml:2:3', '4.xml:2:1'].map((place) => `m/${place} malformed-xml`),
  );
  expect(messages).toEqual(containing('&amp;', 'remove one', '</engine>', '<definitions>'));
  expect(definitions).toBe(1);
});

test('a misspelt name gets the nearest valid one, and units do not repeat it', () => {
  const units = [0, 1, 2].map((i) => `<unit id="u${i}" type="a" faction="f" x="${i * 500}" y="0"/>`);
  const { messages } = project({
    'm/mod.xml': '<mod id="m"><requires mod="core"/></mod>',
    'm/a.xml': '<ship id="a" class="frigat" cots="1"><engin/><mount id="m" turret="falk"/></ship>',
    'm/battle.xml': `<scenario><faction id="f" player="true"/>${units.join('')}</scenario>`,
  }).validate('m');
  expect(messages).toEqual(containing('"frigate"?', '"cost"?', '"engine"?', '"flak"?'));
});

test('a cycle, a missing parent and a stray patch are each reported, and other patches apply', () => {
  const { validate, run } = project({
    'm/mod.xml': MANIFEST,
    'm/a.xml': '<ship id="a" extends="b"/>',
    'm/b.xml': '\n<ship id="b" extends="c"/>',
    'm/c.xml': '\n\n<ship id="c" extends="a"/>',
    'm/d.xml': '<definitions><ship id="scout"/><ship id="orphan" extends="scuot"/></definitions>',
    'm/e.xml': '<patch><ship id="scoot" cost="1"/><ship id="scout" cost="7"/></patch>',
  });
  expect(validate('m').messages).toEqual(
    containing('a (a.xml:1) extends b (b.xml:2) extends c (c.xml:3) extends a', '"scout"?', '"scout"?'),
  );
  expect(run('show', 'scout', '--mods', 'm').stdout).toBe('<ship id="scout" cost="7"/>\n');
});

test('two mods that change one thing are both named, and the later wins', () => {
  const rival = (id, cost) => ({
    [`${id}/mod.xml`]: `<mod id="${id}"><requires mod="core"/></mod>`,
    [`${id}/x.xml`]: `<definitions><ship id="own"/>
      <ship id="hauler" replaces="true"/>
      <patch><ship id="picket" cost="${cost}"/></patch></definitions>`,
  });
  const { validate } = project({ ...rival('a', 1), ...rival('b', 2) });
  expect(validate('a', 'b').messages).toEqual(
    containing(
      'a x.xml:2 and b x.xml:2 both replace core:hauler; b wins',
      'a x.xml:3 and b x.xml:3 both set cost of picket; b wins',
    ),
  );
  expect(validate('b', '--with', 'a').messages).toEqual(containing('a wins', 'a wins'));
  expect(validate('a', '--mods', 'b').messages).toEqual([]);
});
