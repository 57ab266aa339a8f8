import { expect, it } from 'vitest';
import { check, mod, overBase } from '../../../tests/support/content';

const base = mod(
  'base',
  '<weapon id="gun"/><ship id="s"><section/><section id="aft"/><mount id="m" weapon="gun"/></ship><ship id="heir" extends="s"><mount id="n" weapon="gun"/></ship>',
);
const patch = (attributes, inside = '') => `<patch><ship id="s" ${attributes}>${inside}</ship></patch>`;
const laid = (...texts) => check(base, ...texts.map((text, i) => overBase('abc'[i], text)));
const REPLACE = '<ship id="s" replaces="true"/>';
const REMOVE = patch('', '<section id="aft" remove="true"/>');
const ARMOR = patch('', '<section id="aft" armor="5"/>');

it('names both places and the winner, once however many inherit the value', () => {
  const { diagnostics, value } = laid(patch('cost="1"'), `\n${patch('cost="2"')}`);
  expect(diagnostics).toMatchObject([
    {
      severity: 'warning',
      message: 'a a.xml:1 and b a.xml:2 both set cost of s; b wins',
      between: ['a', 'b'],
    },
  ]);
  expect(value('heir').cost).toBe(2);
});

it.each([
  ['two replacements', REPLACE, REPLACE],
  ["a child's value", ARMOR, patch('', '<section id="aft" armor="6"/>')],
  ['a value over a change', patch('cost="+=1"'), patch('cost="2"')],
  ['an unset value', patch('cost="1"'), patch('unset="cost"')],
  ['a value that the winner first changes', patch('cost="1"'), patch('cost="+=1"') + patch('cost="7"')],
  ['a value that the loser sets twice', patch('cost="1"') + patch('cost="2"'), patch('cost="7"')],
  ['a change, then a removal', ARMOR, REMOVE],
  ['a removal, then a change', REMOVE, ARMOR],
])('finds one conflict in %s', (_, first, second) => {
  expect(laid(first, second).diagnostics).toMatchObject([{ code: 'mod-conflict', between: ['a', 'b'] }]);
});

it.each([
  ['different attributes', patch('cost="1"'), patch('name="B"')],
  ['equal values', patch('cost="1"'), patch('cost="1.0"')],
  ['two changes', patch('cost="*=2" tags="+=a"'), patch('cost="+=1" tags="+=b"')],
  ['a change over a value', patch('cost="1"'), patch('cost="+=1"')],
  ['two removals', REMOVE, REMOVE],
  ['a parent and its heir', patch('cost="1"'), '<patch><ship id="heir" cost="2"/></patch>'],
  ['a silenced one', patch('cost="1"'), patch('cost="2" ignore="mod-conflict"')],
])('finds none in %s', (_, first, second) => {
  expect(laid(first, second).messages).toEqual([]);
});

it('among three mods, names only the last as the winner', () => {
  const { diagnostics } = laid(patch('cost="1"'), patch('cost="2"'), patch('cost="3"'));
  expect(diagnostics.map(({ between }) => between.join())).toEqual(['a,c', 'b,c']);
});

it('a mod that requires both sides settles their conflict', () => {
  const rivals = [overBase('a', patch('cost="1"')), overBase('b', patch('cost="2"'))];
  expect(check(base, ...rivals, mod('peace', patch('cost="3"'), ['a', 'b'])).messages).toEqual([]);
});

it('says who removed a mount that a later patch adjusts', () => {
  const { messages } = laid(patch('', '<mount id="m" remove="true"/>'), patch('', '<mount id="m" x="3"/>'));
  expect(messages).toEqual([expect.stringContaining('because a a.xml:1 removed it')]);
});
