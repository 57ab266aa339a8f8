import { describe, expect, it } from 'vitest';
import { check, mod, overBase, repeated } from '../../../../tests/support/content';
import { copyOf } from '../../authoring/copy';
import { printTraced, trace } from '../../layers/origins';

const POSTS = '<post mark="S" kind="supply"/>\n<post mark="G" mount="nose"/>';
const rows = (...lines) => lines.map((line) => `<row>${line}</row>\n`).join('');
/** The deck's first child is on line 2. */
const ship = (deck, hull = '') =>
  `<weapon id="gun"/><ship id="a">${hull}<mount id="nose" weapon="gun"/><deck>\n${deck}</deck></ship>`;
const found = (...mods) =>
  check(...mods).diagnostics.map(({ line, column, code }) => `${line}:${column} ${code}`);
const CLEAN = ship(rows('S..G', '#..#') + POSTS);
const patch = (id, inside) => overBase(id, `<patch><ship id="a">${inside}</ship></patch>`);

describe('rows as people type them', () => {
  it.each(['  S..G ', '\tS..G', '\r\n    S..G\r\n  ', '<![CDATA[S..G]]>', '<!-- port --> S..&#71;'])(
    'reads %j as the clean row',
    (row) => {
      const { value, codes } = check(ship(rows(row, '#..#') + POSTS));
      expect(codes).toEqual([]);
      expect(value('a')).toEqual(check(CLEAN).value('a'));
    },
  );

  it.each([
    [['S..g', '#..g'], '2:9 unknown-mark', 'did you mean G?'],
    [['\r\n\tS..G\r\n', '\r\n\t#.?#'], '6:4 unknown-mark', '<floor mark="?"'],
    [['S . . G', '#..#'], '2:7 unknown-mark', 'a space'],
    [['S\t..G', '#..#'], '2:7 unknown-mark', 'a tab'],
    [['S…G', '#...#'], '2:7 unknown-mark', 'three full stops'],
    [['S..G\n  #..#'], '2:10 ragged-deck', 'several lines'],
    [['S..G', ' .. ', '#..#'], '3:9 ragged-deck', 'spaces at the ends'],
    [['S..G', '#....#', '#..#'], '3:10 ragged-deck', 'take out 2 cells'],
  ])('names the one cause in %j', (lines, place, words) => {
    const xml = ship(rows(...lines) + POSTS);
    expect(found(xml)).toEqual([place]);
    expect(check(xml).messages[0]).toContain(words);
  });
});

describe('posts', () => {
  it.each([
    ['S.#G', POSTS, '4:13 unreachable-post'],
    ['...G', POSTS, '3:13 unplaced-post'],
    ['S..G', POSTS.replace('nose', 'nos'), '4:23 unknown-reference'],
    ['S..G', POSTS.replace('supply"', 'supply" mount="nose"'), '3:37 post-mount'],
    ['S..G', POSTS.replace('supply', 'suply'), '3:22 invalid-value'],
    ['S..G', POSTS.replace('"G"', '"S"'), '4:13 invalid-mark'],
    ['S..G', POSTS.replace(' mark="G"', ''), '4:1 missing'],
    ['S..G', POSTS.replace('supply"', 'supply" start="0"'), '3:37 no-supply'],
    ['####', '', '1:76 missing'],
  ])('finds one fault in %s with %j', (row, posts, place) => {
    expect(found(ship(rows(row) + posts))).toEqual([place]);
  });

  it('lets idle people carry, and a gun do without', () => {
    const unmanned = POSTS.replace('supply"', 'supply" start="0"');
    expect(found(ship(rows('S..G') + unmanned, '<hull crew="2"/>'))).toEqual([]);
    expect(found(ship(`${rows('.G')}<post mark="G" mount="nose" supplied="false"/>`))).toEqual([]);
  });

  it.each([
    [ship(rows('.'.repeat(50_000)) + repeated(50_000, () => '<row/>')), 'limit of 4096'],
    [ship(rows('S.'.repeat(201) + 'G') + POSTS), 'limit of 200'],
    [ship(rows('S..G') + POSTS, '<hull crew="501"/>'), 'limit of 500'],
  ])('refuses what is over a limit, case %#', (xml, words) => {
    expect(check(xml).messages).toEqual([expect.stringContaining(words)]);
  });
});

describe('among mods', () => {
  const base = mod('base', ship(`${rows('S&lt;.G')}<floor mark="&lt;" speed="1"/>${POSTS}`));

  it('lets a patch take away a mount that has a post', () => {
    expect(check(base, patch('one', '<mount id="nose" remove="true"/>')).codes).not.toContain(
      'unknown-reference',
    );
  });

  it('needs nobody for the post of a mount that is removed', () => {
    const short = ship(rows('S..G') + POSTS.replace('"nose"', '"nose" start="0"'));
    const codes = (inside) => check(mod('base', short), patch('one', inside)).codes;
    expect(codes('')).toContain('short-handed');
    expect(codes('<mount id="nose" remove="true"/>')).not.toContain('short-handed');
  });

  it('names two mods that both redraw a deck', () => {
    const redrawn = (id, row) => patch(id, `<deck>${rows(row)}</deck>`);
    expect(check(base, redrawn('one', 'S.G'), redrawn('two', 'S.G')).messages).toEqual([]);
    expect(check(base, redrawn('one', 'S.G'), redrawn('two', 'G.S')).messages).toEqual([
      expect.stringContaining("both write the rows of a's deck; two wins"),
    ]);
  });

  it('shows and copies the rows', () => {
    const { catalog, subjectOf, value } = check(base, overBase('own', ''));
    const subject = subjectOf('ship', 'base:a');
    expect(printTraced(trace(subject, catalog), false, true)).toContain(
      '<row>S&lt;.G</row> <!-- by base a.xml:2 -->',
    );
    const copy = copyOf(subject, catalog, 'own', { id: 'b', name: 'B' });
    expect(check(base, overBase('own', copy)).value('b').deck).toEqual(value('a').deck);
  });
});
