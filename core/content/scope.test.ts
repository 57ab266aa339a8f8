import { expect, it } from 'vitest';
import { check, mod } from '../../tests/support/content';

const scout = (id, cost, requires = []) => mod(id, `<ship id="scout" cost="${cost}"/>`, requires);
const heirOf = (name, requires) => mod('war', `<ship id="ace" extends="${name}"/>`, requires);

it('ships, stations and bases share one id space, and each other kind has its own', () => {
  expect(check('<ship id="a"/><station id="a"/><base id="a"/>').codes).toEqual([
    'duplicate-id',
    'duplicate-id',
  ]);
  const five =
    '<weapon id="a"/><turret id="a" weapon="a"/><ship id="a"><mount id="a" turret="a"/></ship><scenery id="a"/><faction id="a" roster="a"/>';
  const { codes, catalog } = check(five);
  expect([codes, catalog.entries.filter(({ value }) => value).length]).toEqual([[], 5]);
});

it('one id twice in a mod is an error that names the first place', () => {
  const { diagnostics } = check(mod('m', { 'a.xml': '\n<ship id="a"/>', 'b.xml': '<ship id="a"/>' }));
  expect(diagnostics).toMatchObject([{ file: '/m/b.xml', message: '"a" is already defined at a.xml:2' }]);
});

it('two mods that use one id do not touch each other, even when one requires the other', () => {
  const { codes, value } = check(scout('a', 1), scout('b', 2), scout('c', 3, ['a']));
  expect([codes, ...['a', 'b', 'c'].map((id) => value(`${id}:scout`).cost)]).toEqual([[], 1, 2, 3]);
});

it('a name resolves in its own mod, then in those that it requires, then in theirs', () => {
  const own = mod('war', '<ship id="scout" cost="3"/><ship id="ace" extends="scout"/>', ['a']);
  expect(check(scout('a', 1), own).value('ace').cost).toBe(3);
  expect(check(scout('a', 1), scout('b', 2, ['a']), heirOf('scout', ['b'])).value('ace').cost).toBe(2);
  expect(check(scout('a', 1), mod('b', '', ['a']), heirOf('scout', ['b'])).value('ace').cost).toBe(1);
});

it('an ambiguous name is an error, which mod:id mends', () => {
  const withName = (name) => check(scout('a', 1), scout('b', 2), heirOf(name, ['a', 'b']));
  expect(withName('scout').messages).toEqual(['"scout" is defined by a and b; write a:scout or b:scout']);
  expect(withName('b:scout').value('ace').cost).toBe(2);
});

it('a patch or a replacement may name its target as mod:id, and a new definition may not', () => {
  const over = (xml) => check(scout('a', 1), scout('b', 2), mod('war', xml, ['a', 'b']));
  const { codes, value } = over(
    '<patch><ship id="a:scout" cost="+=10"/></patch><ship id="b:scout" replaces="true" cost="20"/>',
  );
  expect([codes, value('a:scout'), value('b:scout')]).toMatchObject([
    [],
    { id: 'scout', cost: 11 },
    { id: 'scout', cost: 20 },
  ]);
  expect(over('<ship id="a:scout"/>').messages).toEqual([expect.stringContaining('<patch>')]);
});

it.each(['scout', 'a:scout'])('%s is out of reach in a mod that is not required', (name) => {
  expect(check(scout('a', 1), heirOf(name, [])).messages).toEqual([
    expect.stringContaining('add <requires mod="a"/>'),
  ]);
});

it("an inherited name keeps the meaning that it had in the parent's mod", () => {
  const { value } = check(
    mod('a', '<weapon id="gun"/><ship id="scout"><mount id="m" weapon="gun"/></ship>'),
    mod('b', '<weapon id="gun"/><ship id="ace" extends="scout"><mount id="n" weapon="gun"/></ship>', ['a']),
  );
  expect(value('ace').mounts.map(({ weapon }) => weapon)).toEqual(['a:gun', 'b:gun']);
});

it('names that start with x- are never checked', () => {
  expect(
    check('<x-note><any thing="1"/></x-note><ship id="a" x-era="?"><x-lore>Old</x-lore></ship>').codes,
  ).toEqual([]);
});

it('ids that JavaScript knows are ordinary ids', () => {
  const { codes, value } = check(
    '<ship id="constructor" cost="1"/><ship id="valueof" extends="constructor"/>',
  );
  expect([codes, value('valueof').cost]).toEqual([[], 1]);
});
