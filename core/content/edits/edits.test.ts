import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mod } from '../../../tests/support/content';
import { editedOver } from '../../../tests/support/edits';
import { setDefinitionValues, writeAsTyped } from './attributes';
import { addChild, removeChild, renameChild, restoreChild } from './children';
import { arming, mountPath, newMounts } from './mounts';
import { addCorner, moveCorner, removeCorner } from './outline';
import { redrawn, writeRedrawing } from './redrawing';

const base = mod(
  'base',
  `<weapon id="gun"/><turret id="top" weapon="gun"/><perk id="fire"/>
  <ability id="zap"><inflict-damage amount="9"/><add-perk perk="fire"/></ability>
  <ship id="old" abstract="true" tags="a"><hull radius="40"/>
    <section id="main"><module id="feed" kind="weapon" mounts="a b"/></section>
    <mount id="a" turret="top" x="4" y="-6" section="main"/><mount id="b" turret="top" x="4" y="6"/></ship>
  <ship id="plain" extends="old"/>`,
);

const edited = (text, change) => editedOver(base, text, change);

const heir = (inside = '') => `<ship id="s" extends="old"${inside ? `>\n  ${inside}\n</ship>` : '/>'}`;
const A = mountPath('a');

describe('over what is inherited', () => {
  it.each([
    ['names the mount, and writes only what differs', '', { x: 7, y: -6 }, '<mount id="a" x="7"/>'],
    ['keeps a sum relative', '<mount id="a" x="+=2"/>', { x: 1 }, '<mount id="a" x="-=3"/>'],
    ['keeps a factor relative', '<mount id="a" x="*=2"/>', { x: 6 }, '<mount id="a" x="*=1.5"/>'],
    ['gives up a factor that is not exact', '<mount id="a" y="*=2"/>', { y: -7 }, '<mount id="a" y="-7"/>'],
    ['leaves a spelling that is right', '<mount id="a" x="7,50"/>', { x: 7.5 }, '<mount id="a" x="7,50"/>'],
    [
      'takes a value out of unset',
      '<mount id="a" unset="x y"/>',
      { x: 4 },
      '<mount id="a" unset="y" x="4"/>',
    ],
    [
      'unsets the turret for a weapon',
      '',
      arming({ space: 'weapon', key: 'base:gun' }),
      '<mount id="a" unset="turret" weapon="gun"/>',
    ],
  ])('%s', (_, inside, values, expected) => {
    expect(edited(heir(inside), (s, e) => setDefinitionValues(s, e, A, values)).xml).toBe(heir(expected));
  });

  it('leaves nothing behind on the way back', () => {
    expect(edited(heir('<mount id="a" x="1"/>'), (s, e) => writeAsTyped(s, e, A, 'x', undefined)).xml).toBe(
      heir(),
    );
    expect(edited(heir('<mount id="a" remove="true"/>'), (s, e) => restoreChild(s, e, A)).xml).toBe(heir());
  });

  it('removes an inherited section, and what names it', () => {
    const { xml } = edited(heir(), (s, e) => removeChild(s, e, [{ tag: 'section', id: 'main' }]));
    expect(xml).toBe(heir('<section id="main" remove="true"/>\n  <mount id="a" unset="section"/>'));
  });

  it("takes a removed pair off a module's list", () => {
    const { value } = edited(heir(), (s, e) => writeRedrawing(s, e, { removed: ['a', 'b'] }));
    expect([value.mounts, value.sections[0].modules[0].mounts]).toEqual([[], []]);
  });

  it('writes out inherited effects before it changes one', () => {
    const text = '<patch>\n\t<ability id="zap"/>\n</patch>';
    const { xml } = edited(text, (s, e) =>
      writeAsTyped(s, e, [{ tag: 'inflict-damage', index: 0 }], 'amount', '3'),
    );
    expect(xml).toBe(
      '<patch>\n\t<ability id="zap">\n\t\t<inflict-damage amount="3"/>\n\t\t<add-perk perk="fire"/>\n\t</ability>\n</patch>',
    );
    expect(edited(text, (s, e) => addChild(s, e, [], 'defend', {})).value.effects).toHaveLength(3);
    const { value } = edited(text, (s, e) => removeChild(s, e, [{ tag: 'inflict-damage', index: 0 }]));
    expect(value.effects).toEqual([{ tag: 'add-perk', perk: 'base:fire' }]);
  });
});

it('renames a section in the mounts that name it', () => {
  const ship = (id) =>
    `<ship id="s"><section id="${id}"/><mount id="a" weapon="gun" section="${id}"/></ship>`;
  expect(edited(ship('x'), (s, e) => renameChild(s, e, [{ tag: 'section', id: 'x' }], 'y')).xml).toBe(
    ship('y'),
  );
});

describe('an outline', () => {
  const shape = [9, 0, 0, 5, -9, 5, -9, -5, 0, -5];
  const ship = (points) => `<ship id="s"><hull shape='${points}'/></ship>`;
  const redraw = (outline) =>
    edited(ship('9.0,0\r\n  0, 5; -9,5\r\n  -9,-5 0,-5'), (s, e) => writeRedrawing(s, e, { outline })).xml;

  it('keeps the spelling and the lines of the points that stay', () => {
    expect(redraw(moveCorner(shape, 2, { x: -8, y: 4 }, true))).toBe(
      ship('9.0,0\r\n  0, 5; -8,4\r\n  -8,-4 0,-5'),
    );
    expect(redraw(addCorner(shape, 0, { x: 5, y: 4 }, true).outline)).toBe(
      ship('9.0,0 5,4\r\n  0, 5; -9,5\r\n  -9,-5 0,-5 5,-4'),
    );
    expect(redraw(removeCorner(shape, 1, true))).toBe(ship('9.0,0\r\n  -9,5\r\n  -9,-5'));
  });

  it('stays symmetric on the keel', () => {
    expect(moveCorner(shape, 0, { x: 12, y: 3 }, true).slice(0, 2)).toEqual([12, 0]);
    expect(addCorner(shape, 2, { x: -7, y: 2 }, true).outline).toEqual([
      9, 0, 0, 5, -9, 5, -7, 0, -9, -5, 0, -5,
    ]);
    expect(removeCorner([9, 0, -9, 5, -9, -5], 0, true)).toBeUndefined();
  });
});

describe('in any layout', () => {
  const files = fc
    .record({
      end: fc.constantFrom('\n', '\r\n'),
      indent: fc.constantFrom('  ', '    ', '\t'),
      quote: fc.constantFrom('"', "'"),
      equals: fc.constantFrom('=', ' = '),
      x: fc.constantFrom('3', '3.0', '+=3', '-=1'),
      remarks: fc.array(fc.constantFrom('', ' <!-- after -->', '\n<!-- <mount id="c"/> -->', '\n'), {
        minLength: 5,
        maxLength: 5,
      }),
      head: fc.constantFrom('<definitions>\n><ship id="s" extends="old">', '<patch>\n><ship id="plain">'),
    })
    .map(({ end, indent, quote, equals, x, remarks, head }) => {
      const lines = [
        head,
        `>><mount id="a" x="${x}"/>`,
        `>><mount id="c" weapon="gun" x="${x.replace(/.=/, '')}" x-note="é &amp;"/>`,
        '>><tactics range="9"/>',
        '></ship>',
      ];
      return `${lines.map((line, i) => line + remarks[i]).join('\n')}\n</${/\w+/.exec(head)[0]}>\n`
        .replace(/^>+/gm, (marks) => indent.repeat(marks.length))
        .replaceAll('="', `${equals}"`)
        .replaceAll('"', quote)
        .replaceAll('\n', end);
    });
  const metres = fc.integer({ min: -200, max: 200 }).map((tenths) => tenths / 10);
  const point = fc.record({ x: metres, y: metres }, { noNullPrototype: true });
  const seeded = { seed: 8, numRuns: 80 };

  it('moving a mount changes its line alone, and keeps its quotes', () => {
    fc.assert(
      fc.property(files, fc.constantFrom('a', 'c'), metres, (text, id, x) => {
        const { xml, before, value } = edited(text, (s, e) =>
          setDefinitionValues(s, e, mountPath(id), { x }),
        );
        const blanked = (each) =>
          each.replace(new RegExp(`^(\\s+<mount id ?= ?.${id}.*? x ?= ?.)[^"']*`, 'm'), '$1');
        expect(blanked(xml)).toBe(blanked(text));
        expect(value).toEqual(redrawn(before, { changed: new Map([[id, { x }]]) }));
      }),
      seeded,
    );
  });

  it('a gesture gives what it showed, and every line that it does not touch survives', () => {
    const armament = { space: 'turret', key: 'base:top' };
    const gestures = fc.oneof(
      point.map((at) => () => ({ changed: new Map([['b', at]]) })),
      point.map((at) => (s, e) => ({ added: { mounts: newMounts(s, e, at, true), armament } })),
      point.map(({ x, y }) => () => ({ outline: [30, 0, x, y, -30, 0] })),
      fc.constant(() => ({ removed: ['c'] })),
    );
    fc.assert(
      fc.property(files, gestures, (text, gesture) => {
        let redrawing;
        const { xml, before, value } = edited(text, (s, e) =>
          writeRedrawing(s, e, (redrawing = gesture(s, e))),
        );
        expect(value).toEqual(redrawn(before, redrawing));
        expect(xml.match(/<!--.*?-->/g)).toEqual(text.match(/<!--.*?-->/g));
        expect(new Set(xml.match(/\r?\n/g)).size).toBe(1);
        if (redrawing.removed) return;
        const isNew = (line) => /<hull|<mount id="(b|gun)/.test(line);
        expect(xml.split('\n').filter((line) => !isNew(line))).toEqual(text.split('\n'));
      }),
      seeded,
    );
  });
});
