import { describe, expect, it } from 'vitest';
import { check } from '../../../tests/support/content';

describe('numbers', () => {
  it.each([
    ['0,5', 0.5],
    ['1.4e2', 140],
    [' 140 ', 140],
    ['+3', 3],
  ])('reads "%s" as %d', (written, number) => {
    const { codes, value } = check(`<weapon id="gun" reload="${written}"/>`);
    expect(codes.filter((code) => code === 'invalid-value')).toEqual([]);
    expect(value('gun').reload).toBe(number);
  });

  it.each([
    ['1,500', /thousands or decimals; write 1500 or 1.5/],
    ['12abc', /is not a number/],
    ['', /is empty/],
    ['1e999', /too large/],
    ['14O', /did you mean 140\?/],
    ['0x10', /is not a number/],
    ['-3', /out of range/],
  ])('refuses "%s" at the value', (written, message) => {
    const { diagnostics, messages, value } = check(`\n<weapon id="gun" speed="${written}"/>`);
    expect(diagnostics).toMatchObject([{ severity: 'error', line: 2, column: 25 }]);
    expect(messages[0]).toMatch(message);
    expect(value('gun')).toBeUndefined();
  });
});

it('reads names in any case, and lists with commas, like the clean file', () => {
  const write = (Ship, Frigate, flak, True, list) => `
    <weapon id="gun"/><turret id="flak" weapon="gun" priority="${list}"/><scenery id="rock" solid="${True}"/>
    <${Ship} id="a" class="${Frigate}"><mount id="m" turret="${flak}"/></${Ship}>`;
  const clean = check(write('ship', 'frigate', 'flak', 'true', 'fighter corvette'));
  const typed = check(write('Ship', 'Frigate', ' FLAK ', 'True', 'fighter, corvette'));
  expect(clean.codes).toEqual([]);
  expect(typed.catalog.entries).toEqual(clean.catalog.entries);
  expect(typed.codes).toEqual(Array(4).fill('wrong-case'));
});

it.each([
  ['<shp id="a"/>', 'unknown-element', 'ship'],
  ['<ship id="a"><engin/></ship>', 'unknown-element', 'engine'],
  ['<ship id="a"><engine sped="9"/></ship>', 'unknown-attribute', 'speed'],
  ['<ship id="a" class="frigat"/>', 'invalid-value', 'frigate'],
  ['<weapon id="cannon"/><ship id="a"><mount id="m" weapon="canon"/></ship>', 'unknown-reference', 'cannon'],
])('names the nearest valid word for %s', (xml, code, meant) => {
  const errors = check(xml).diagnostics.filter(({ severity }) => severity === 'error');
  expect(errors).toMatchObject([{ code, suggestion: `did you mean "${meant}"?` }]);
});

it("keeps quiet about the modder's own names", () => {
  expect(check('<ship id="a" x-note="b"><x-lore a="1">text</x-lore></ship><x-todo/>').codes).toEqual([]);
});

it('gives a first ship all its defaults', () => {
  expect(check('<ship id="a"/>').value('a')).toMatchObject({ class: 'corvette', engine: { speed: 120 } });
});
