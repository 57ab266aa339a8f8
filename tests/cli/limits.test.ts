import { existsSync, readdirSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { repeated } from '../support/content';
import { zipOf } from '../support/zip';
import { MANIFEST, project } from './validating';

const MEGABYTE = 2 ** 20;
const SHIP = '<ship id="a"/>';

/** Makes a zip's directory say that each entry but the first unpacks to this many bytes. */
function claiming(bytes, zip) {
  const next = (from) => zip.indexOf('PK\x01\x02', from + 1, 'latin1');
  for (let at = next(next(0)); at >= 0; at = next(at)) zip.writeUInt32LE(bytes, at + 24);
  return zip;
}

const zipped = (files, options?) => zipOf({ 'mod.xml': MANIFEST, ...files }, options);
const many = (count, file) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i}.txt`, file]));

function expectRefused({ status, diagnostics }, code, words) {
  expect({ status, diagnostics }).toMatchObject({
    status: 1,
    diagnostics: [{ code, message: expect.stringContaining(words) }],
  });
}

test('a file over 32 MB is refused, and the others load', () => {
  const { cwd, validate } = project({ 'm/mod.xml': MANIFEST, 'm/a.xml': SHIP, 'm/huge.xml': '' });
  truncateSync(join(cwd, 'm/huge.xml'), 32 * MEGABYTE + 1);
  const result = validate('m');
  expectRefused(result, 'over-limit', '32 MB');
  expect(result.definitions).toBe(1);
});

test('64 levels of nesting load, and more are refused', () => {
  const nested = (levels) =>
    `<definitions>${'<x-a>'.repeat(levels - 1)}${'</x-a>'.repeat(levels - 1)}</definitions>`;
  const { validate } = project({
    'm/mod.xml': MANIFEST,
    'm/64.xml': nested(64),
    'm/65.xml': nested(65),
    'm/deep.xml': nested(200_000),
  });
  expect(validate('m').places).toEqual(['m/65.xml:1:329 over-limit', 'm/deep.xml:1:329 over-limit']);
});

test.each([
  ['that multiply', `<!ENTITY e0 "ha">${repeated(30, (i) => `<!ENTITY e${i + 1} "&e${i};&e${i};">`)}`],
  ['that name a file', '<!ENTITY e30 SYSTEM "secret.txt">'],
])('entities %s are refused', (_, entities) => {
  const { validate } = project({
    'a.xml': `<!DOCTYPE ship [${entities}]><ship id="a" name="&e30;"/>`,
    'secret.txt': 'secret',
  });
  expectRefused(validate('a.xml'), 'over-limit', 'entity declarations');
});

test('a scenario with more than 50,000 units is refused', () => {
  const units = repeated(
    50_001,
    (i) => `<unit id="u${i}" type="dart" faction="f" x="${(i % 250) * 50}" y="${Math.floor(i / 250) * 50}"/>`,
  );
  const { validate } = project(
    { 'a.xml': `<scenario><requires mod="core"/><faction id="f" player="true"/>${units}</scenario>` },
    512,
  );
  expectRefused(validate('a.xml'), 'over-limit', '50');
});

const bomb = () => zipped({ 'a.xml': Buffer.alloc(33 * MEGABYTE, ' ') }, { level: 1 });

test.each([
  ['over 50,000 entries', () => zipped(many(50_000, ''), { level: 0 }), 'over-limit', '50000 entries'],
  ['over 1 GB unpacked', () => claiming(30 * MEGABYTE, zipped(many(35, 'x'))), 'over-limit', '1024 MB'],
  ['an entry over 32 MB', bomb, 'over-limit', '32 MB'],
  ['a large entry that claims to be small', () => claiming(100, bomb()), 'unreadable', 'damaged'],
  [
    'a stored entry of a false size',
    () => claiming(1, zipped({ 'a.xml': SHIP }, { level: 0 })),
    'unreadable',
    'damaged',
  ],
  ['its end missing', () => zipped({ 'a.xml': SHIP }).subarray(0, -30), 'unreadable', 'damaged'],
  ['no mod', () => zipOf({ 'a.xml': SHIP }), 'unreadable', 'no mod.xml'],
  ['two mods', () => zipOf({ 'a/mod.xml': MANIFEST, 'b/mod.xml': MANIFEST }), 'unreadable', 'several mods'],
  ['one path twice', () => zipped({ 'a.xml': SHIP, './a.xml': SHIP }), 'unreadable', 'twice'],
  [
    'a link',
    () => zipped({ 'a.xml': ['../b.xml', { os: 3, attrs: 0o120777 << 16 }] }),
    'outside-mod',
    'is a link',
  ],
  ...['../a.xml', 'b/../../a.xml', '..\\a.xml', '/a.xml', 'C:/a.xml'].map((name) => [
    `the entry ${name}`,
    () => zipped({ [name]: SHIP }),
    'outside-mod',
    'outside the mod',
  ]),
])('a zip with %s is refused', (_, zip, code, words) => {
  const { cwd, validate } = project({ 'in/m.zip': zip() });
  expectRefused(validate('in/m.zip'), code, words);
  expect(readdirSync(cwd, { recursive: true })).toEqual(['in', join('in', 'm.zip')]);
});

test("a picture's path cannot leave the mod", () => {
  const paths = [
    '../secret.png',
    'art/../../secret.png',
    '..\\secret.png',
    '/secret.png',
    'C:\\secret.png',
    'file:secret.png',
  ];
  const { diagnostics } = project({
    'secret.png': '',
    'm/mod.xml': MANIFEST,
    'm/a.xml': `<definitions>${repeated(paths.length, (i) => `<scenery id="s${i}" image="${paths[i]}"/>`)}</definitions>`,
  }).validate('m');
  expect(diagnostics.map(({ code }) => code)).toEqual(paths.map(() => 'outside-mod'));
});

test.skipIf(process.platform === 'win32')('a link out of the mod is neither read nor packed', () => {
  const { cwd, validate, run } = project({
    'out/secret.xml': '<secret/>',
    'm/mod.xml': MANIFEST,
    'n/mod.xml': MANIFEST,
  });
  symlinkSync('../out/secret.xml', join(cwd, 'm/a.xml'));
  symlinkSync('../out', join(cwd, 'm/folder'));
  symlinkSync('.', join(cwd, 'm/loop'));
  expect(validate('m').places).toEqual(['m/a.xml:1:1 outside-mod', 'm/folder:1:1 outside-mod']);

  symlinkSync('../out/secret.xml', join(cwd, 'n/notes.txt'));
  expect(run('pack', 'n', '--out', 'n.zip')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('leads out'),
  });
  expect(existsSync(join(cwd, 'n.zip'))).toBe(false);
});

test('thousands of errors on one line are all reported, each with a short excerpt', () => {
  const ships = repeated(5000, (i) => `<ship id="s${i}" extends="t${i}" clas=""/>`);
  const { diagnostics } = project({ 'a.xml': `<definitions>${ships}</definitions>` }).validate('a.xml');
  expect(diagnostics).toHaveLength(10_000);
  expect(Math.max(...diagnostics.map(({ source }) => source.length))).toBeLessThan(200);
});
