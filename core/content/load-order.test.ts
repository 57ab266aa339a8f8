import { expect, it } from 'vitest';
import { mod } from '../../tests/support/content';
import { loadOrder } from './load-order';

function ordered(requirements, wanted) {
  const headers = Object.entries(requirements).map(([id, requires]) => mod(id, '', requires));
  const { order, diagnostics } = loadOrder(headers, wanted);
  return { ids: order.map(({ manifest }) => manifest.id), diagnostics };
}

it('keeps the wanted order, but puts each mod after its requirements and leaves out the rest', () => {
  const mods = { a: ['lib'], b: [], c: ['b', 'lib'], lib: [], idle: [] };
  expect(ordered(mods, ['c', 'a', 'b'])).toEqual({ ids: ['b', 'lib', 'c', 'a'], diagnostics: [] });
  expect(ordered(mods, ['a', 'c', 'a']).ids).toEqual(['lib', 'a', 'b', 'c']);
});

it('names the nearest mod to a missing one', () => {
  expect(ordered({ core: [], a: ['croe'] }, ['a'])).toMatchObject({
    ids: ['a'],
    diagnostics: [
      {
        code: 'missing-mod',
        file: '/a/mod.xml',
        column: 28,
        suggestion: 'did you mean "core"? If not, put it in your mods folder, or name its folder with --mods',
      },
    ],
  });
});

it('reports a circle once, whole, and still loads its mods', () => {
  const { ids, diagnostics } = ordered({ a: ['b'], b: ['c'], c: ['a', 'a'] }, ['a', 'b', 'c']);
  expect(ids).toEqual(['c', 'b', 'a']);
  expect(diagnostics.map(({ message }) => message)).toEqual([
    'mods require each other in a circle: a (mod.xml:1) requires b, b (mod.xml:1) requires c, c (mod.xml:1) requires a',
  ]);
});

it('follows a circle that is too long to recurse on, or to print', () => {
  const mods = Object.fromEntries(Array.from({ length: 6000 }, (_, i) => [`m${i}`, [`m${(i + 1) % 6000}`]]));
  const { ids, diagnostics } = ordered(mods, ['m0']);
  expect(ids).toHaveLength(6000);
  expect(diagnostics).toMatchObject([{ message: expect.stringMatching(/m12, and 5988 more$/) }]);
});

it.each([
  ['^1.0', []],
  ['>=1.2 &lt;2', []],
  ['~1.3', ['wrong-version']],
  ['2', ['wrong-version']],
])('checks version 1.2 against %s', (range, codes) => {
  const headers = [
    mod('lib', { 'mod.xml': '<mod id="lib" version="1.2"/>' }),
    mod('a', { 'mod.xml': `<mod id="a"><requires mod="lib" version="${range}"/></mod>` }),
  ];
  expect(loadOrder(headers, ['a']).diagnostics.map(({ code }) => code)).toEqual(codes);
});
