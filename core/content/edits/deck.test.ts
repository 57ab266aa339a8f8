import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mod, repeated } from '../../../tests/support/content';
import { editedOver } from '../../../tests/support/edits';
import { planOf } from '../deck-plan';
import { POST_KINDS } from '../definitions/deck';
import { SHIP_CLASSES } from '../definitions/ship';
import { removeChild, renameChild } from './children';
import { cellsBetween, idleAboard, painted, resized, withIdle, withPost } from './deck';
import { withStartingDeck } from './deck-starter';
import { changeDeck, DECK_PATH } from './deck-text';
import { mountPath, removeMounts } from './mounts';

const SHIP = `<ship id="old">
  <mount id="a" weapon="gun" x="9"/>
  <mount id="b" weapon="gun" x="-9"/>
  <mount id="c" weapon="gun"/>
  <deck>
    <row>S...A</row> <!-- port -->
    <row>
      #...B <!-- starboard -->
    </row>
    <post mark='S' kind='supply' crew='2'/>
    <post mark='A' mount='a'/>
    <post mark='B' mount='b'/>
  </deck>
</ship>`;
const OWN = SHIP.replace('old', 'own');
const PATCH = '<patch>\n  <ship id="old"/>\n</patch>';
const base = mod('base', `<weapon id="gun"/>${SHIP}`);
const changed = (text, change) =>
  editedOver(base, text, (subject, element) => changeDeck(subject, element, change));
const rowsIn = ({ deck }) => deck.rows.map(({ cells }) => cells);

describe('painting', () => {
  it('changes only the row that differs', () => {
    expect(changed(OWN, (type) => painted(type, { mark: '#' }, [6, 7])).xml).toBe(
      OWN.replace('#...B', '###.B'),
    );
  });

  it('binds a new weapon post to a free mount, and drops one that is painted over', () => {
    const { xml } = changed(OWN, (type) => painted(type, { kind: 'weapon' }, [3, 4]));
    expect(xml).toBe(
      OWN.replace('S...A', 'S..GG').replace(/<post mark='A'.*\n *(.*)/, '$1\n    <post mark="G" mount="c"/>'),
    );
  });

  it("writes a patch with the rows alone, and does not let a parent's posts come back", () => {
    expect(changed(PATCH, (type) => painted(type, { mark: '.' }, [5])).xml).not.toContain('<post');
    expect(changed(PATCH, (type) => painted(type, { mark: '.' }, [0, 4, 9])).value.deck.posts).toEqual([]);
  });

  it('joins the cells of a quick stroke side by side', () => {
    expect(cellsBetween({ width: 5 }, 14, 0)).toEqual([14, 13, 8, 7, 6, 1, 0]);
  });

  it('resizes about the middle, and back', () => {
    const grown = (type) => resized(type, { width: 7, height: 4 });
    expect(rowsIn(changed(OWN, grown).value)).toEqual(['#######', '#S...A#', '##...B#', '#######']);
    expect(changed(OWN, (type) => resized(grown(type), { width: 5, height: 2 })).xml).toBe(OWN);
  });

  it('writes what was shown, whatever is painted', () => {
    const brush = fc.constantFrom(
      { mark: '.' },
      { mark: '<', speed: 2 },
      ...POST_KINDS.map((kind) => ({ kind })),
    );
    const strokes = fc.array(fc.tuple(brush, fc.nat(9)), { maxLength: 6 });
    fc.assert(
      fc.property(fc.constantFrom(OWN, PATCH), strokes, (text, all) => {
        for (const [each, cell] of all) {
          const change = (type) => painted(type, each, [cell]);
          const { xml, before, value } = changed(text, change);
          expect(value).toEqual(change(before));
          text = xml;
        }
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe('crew and mounts', () => {
  it('keeps the idle ones when people are added at a post', () => {
    const { value } = changed(OWN, (type) => withPost(withIdle(type, 3), 'A', { start: 2 }));
    expect([value.hull.crew, idleAboard(value)]).toEqual([8, 3]);
  });

  it('swaps the mounts of two posts', () => {
    const { value } = changed(PATCH, (type) => withPost(type, 'A', { mount: 'b' }));
    expect(value.deck.posts.map(({ mount }) => mount)).toEqual([undefined, 'b', 'a']);
  });

  it('follows a mount that is renamed or removed', () => {
    const renamed = editedOver(base, OWN, (subject, element) =>
      renameChild(subject, element, mountPath('a'), 'z'),
    );
    expect(renamed.xml).toContain("mount='z'");
    const remove = (subject, element) => removeMounts(subject, element, ['a', 'b']);
    const { value } = editedOver(base, OWN, remove);
    expect([rowsIn(value), value.deck.posts.length]).toEqual([['S....', '#....'], 1]);
    expect(editedOver(base, PATCH, remove).xml).not.toContain('deck');
  });
});

it('removes an inherited deck, and starts another in its place', () => {
  const { xml, value } = editedOver(base, PATCH, (subject, element) =>
    removeChild(subject, element, DECK_PATH),
  );
  expect(value.deck.rows).toEqual([]);
  const { before, value: started } = changed(xml, withStartingDeck);
  expect(rowsIn(started)).toEqual(rowsIn(withStartingDeck(before)));
  expect(started.deck.posts).toEqual(expect.arrayContaining(withStartingDeck(before).deck.posts));
  expect(started.deck.posts).toHaveLength(6);
});

it.each([...SHIP_CLASSES.map((each) => ['ship', `class="${each}"`]), ['station', ''], ['base', '']])(
  'starts a deck that works for a %s %s',
  (tag, attribute) => {
    const mounts = repeated(
      5,
      (i) => `<mount id="m${i}" weapon="gun" x="${4 - 2 * i}" y="${(i % 3) * 4 - 4}"/>`,
    );
    const { value, codes } = changed(`<${tag} id="new" ${attribute}>${mounts}</${tag}>`, withStartingDeck);
    expect(codes).toEqual([]);
    expect(planOf(value.deck).posts.filter(({ declared }) => declared.mount)).toHaveLength(5);
  },
);
