import { expect, test } from 'vitest';
import { check, mod, overBase } from '../../tests/support/content';
import { readTyped } from './fields/values';

const alone = (text) => check(mod('m', { 'a.xml': text }));

test.each([
  ['<ship id="a"\u00A0name="A"/>', 'a no-break space (U+00A0)', 13],
  ['<ship\u00A0id="a"/>', 'a no-break space (U+00A0)', 6],
  ['<ship id="a" \u00A0name="A"/>', 'a no-break space (U+00A0)', 14],
  ['<ship id="a" na\u200Bme="A"/>', 'a zero-width space (U+200B)', 16],
  ['<ship id="sc\u200Bout"/>', 'a zero-width space (U+200B)', 11],
  ['<ship id="sc\u043Eut"/>', 'a Cyrillic letter (U+043E)', 11],
  ['<ship id="a" cost="1\u202F800"/>', 'a no-break space (U+202F)', 20],
  ['<ship id="a">\u200B</ship>', 'a zero-width space (U+200B)', 1],
  ['\u200B<ship id="a"/>', 'a zero-width space (U+200B)', 1],
  ['<ship id="a"/>\u00A0', 'a no-break space (U+00A0)', 15],
  ['<ship id=“a" name="A"/>', 'a curly quote (U+201C)', 10],
  ['<ship id="a” name="A"/>', 'a curly quote (U+201D)', 12],
  ['<ship id="a" name="“Ada”, the A”/>', 'a curly quote (U+201D)', 32],
  ['<definitions><ship id="a”/>\n<ship id="b"/></definitions>', 'a curly quote (U+201D)', 25],
  [[...'<ship id="a"/>'].join('\0'), 'UTF-16', 1],
  [`\0${[...'<ship id="a"/>'].join('\0')}`, 'UTF-16', 1],
])('%j is told of %s', (text, name, column) => {
  const { diagnostics } = alone(text);
  expect(diagnostics).toMatchObject([
    { severity: 'error', message: expect.stringContaining(name), line: 1, column },
  ]);
});

test('a curly quote in a text is not blamed for another fault', () => {
  expect(alone('<ship id="a" name="The “Ada” b=" cost=5/>').messages).toEqual([
    expect.stringContaining('not in straight quotes'),
  ]);
});

test.each([
  ['<hull mass="1.800"/>', 'write 1800 or 1.8'],
  ['<section id="main" health="+=10.000"/>', 'write 10000 or 10'],
  ['<hull crew="1.234"/>', 'write 1234'],
])('the dot in %s is named', (part, advice) => {
  expect(check(`<ship id="a">${part}</ship>`).messages).toEqual([
    expect.stringMatching(`the dot in .*; ${advice}$`),
  ]);
});

test.each([
  '<hull mass="1.5"/>',
  '<hull mass="0.125"/>',
  '<hull mass="0.500"/>',
  '<hull mass="12.125"/>',
  '<hull mass="1800.500"/>',
  '<hull mass="*=1.100"/>',
  '<engine turn-rate="90.500"/>',
  '<hull mass="1.800" ignore="ambiguous-number"/>',
])('%s is an ordinary decimal', (part) => {
  expect(check(`<ship id="a" ignore="implausible-value">${part}</ship>`).messages).toEqual([]);
});

test('a form refuses a dot that may mark thousands, and takes other decimals', () => {
  const type = { kind: 'number', min: 0, max: 1e6, whole: false, unit: 's' };
  expect(readTyped('1.800', type).explanation).toContain('write 1800 or 1.8');
  expect(readTyped('1.125', type)).toBe(1.125);
});

const BASE = mod('base', '<weapon id="gun" damage="10" ignore="unused-definition"/>');
const patch = (attributes) => `<patch><weapon id="gun" ${attributes}/></patch>`;
const patched = (name, text) =>
  check(BASE, overBase('m', { 'tweaks.xml': patch('damage="*=2"'), [name]: text }));

test.each([
  ['backup/any.xml', `<!-- Old -->\n${patch('damage="*=2"')}`],
  ["tweaks (Ada's conflicted copy 2026-03-01).xml", patch('damage="*=3"')],
  ['tweaks.sync-conflict-20260301-101500-ABCDEFG.xml', patch('damage="*=2" range="900"')],
  ['tweaks-DESKTOP-4F2K1.xml', patch('damage="*=3"')],
  ['Tweaks - Kopie (2).xml', patch('damage="*=3"')],
  ['tweaks copy 2.xml', patch('damage="25"')],
])('a copy of a file of patches, as %s, is an error that names both', (name, text) => {
  const { diagnostics, value } = patched(name, text);
  expect(diagnostics).toMatchObject([
    { code: 'duplicate-id', file: `/m/${name}`, message: expect.stringContaining('tweaks.xml:1') },
  ]);
  expect(value('gun').damage).toBe(20);
});

test('patches that are meant to stack still do', () => {
  expect(patched('late-game.xml', patch('damage="*=3"')).value('gun').damage).toBe(60);
  expect(patched('tweaks (range).xml', patch('range="*=2"')).codes).toEqual([]);
  const twice = ['a', 'b'].map((id) => overBase(id, { 'tweaks.xml': patch('damage="*=2"') }));
  expect(check(BASE, ...twice).value('gun').damage).toBe(40);
});

test.each([
  '<ship name="Heron"><base_type>Heron</base_type><class>Corvette</class><price>5</price></ship>',
  '<ship name="Grey Heron" inherits="Heron"><price>5</price></ship>',
  '<outfit name="Pin"><general/><specific type="bolt"/></outfit>',
])("Naev's %s gets one error, which points to the import", (text) => {
  expect(alone(text).messages).toEqual([expect.stringContaining('sandtable import naev')]);
});
