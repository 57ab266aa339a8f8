import { describe, expect, it } from 'vitest';
import { battleOf, station, unit } from '../../tests/support/battle';
import { check, mod } from '../../tests/support/content';
import { expectResumes } from '../../tests/support/resuming';
import { completionsAt } from '../assist/complete';
import { outlineOf } from '../assist/outline';
import { planRename } from '../assist/rename';
import { applyEdits } from '../assist/scan';
import { classNameOf, classOf, labelsOf } from './definitions/ship';
import { geometryOf } from './geometry';
import { Linker } from './link';

const CLASS = '<class id="battleship" name="Battleship" like="cruiser"/>';
const DREAD = '<ship id="dread" class="battleship" tags="old"/>';

describe('a class of a mod', () => {
  it('also counts as what it is like, and has its size and outline', () => {
    const { codes, value } = check(`${DREAD}${CLASS}<ship id="plain" class="cruiser"/>`);
    expect(codes).toEqual([]);
    expect([classOf(value('dread')), classNameOf(value('dread'))]).toEqual(['cruiser', 'Battleship']);
    expect(labelsOf(value('dread'))).toEqual(['battleship', 'cruiser', 'test:battleship', 'old']);
    expect(geometryOf(value('dread'))).toEqual(geometryOf(value('plain')));
  });

  it('can be like another, is inherited, and gives way to a built-in one', () => {
    const { codes, value } = check(`${CLASS}<class id="titan" like="battleship"/><ship id="a" class="titan"/>
      <ship id="b" extends="a"/><ship id="c" extends="a" class="fighter"/><ship id="d" extends="a" unset="class"/>`);
    expect(codes).toEqual([]);
    expect(labelsOf(value('b')).slice(0, 3)).toEqual(['titan', 'battleship', 'cruiser']);
    expect([labelsOf(value('c')), labelsOf(value('d'))]).toEqual([['fighter'], ['corvette']]);
  });

  it('is named across mods, by its key where two have one id', () => {
    const navies = [mod('a', CLASS), mod('b', '<class id="battleship" like="carrier"/>')];
    const user = (name, requires) => check(...navies, mod('c', `<ship id="s" class="${name}"/>`, requires));
    expect(classOf(user('b:battleship', ['a', 'b']).value('s'))).toBe('carrier');
    expect(user('battleship', ['a', 'b']).codes).toEqual(['ambiguous-reference']);
    expect(user('battleship', []).messages[0]).toContain('add <requires mod="a"/>');
  });

  it.each([
    ['crusier', 'did you mean "cruiser"?'],
    ['battleshp', 'did you mean "battleship"?'],
    ['monitor', '<class id="monitor" like="cruiser"/>'],
  ])('that is misspelt as %s gets advice', (name, advice) => {
    const { messages } = check(`${CLASS}<ship id="s" class="${name}"/>`);
    expect(messages).toEqual([expect.stringContaining(advice)]);
  });

  it('is followed by its ships when only its own file changes', () => {
    const linker = new Linker();
    const ships = mod(
      'ships',
      '<class id="titan" like="battleship"/><ship id="s" class="titan"/><ship id="heir" extends="s"/>',
      ['navy'],
    );
    const heirWith = (classes) =>
      linker.link([mod('navy', classes), ships]).catalog.entries.find(({ id }) => id === 'heir').value;
    expect(classOf(heirWith(CLASS))).toBe('cruiser');
    expect(classOf(heirWith(CLASS.replace('cruiser', 'carrier')))).toBe('carrier');
    expect(heirWith('')).toBeUndefined();
    expect(classOf(heirWith(CLASS))).toBe('cruiser');
  });

  it('may be heavier than what it is like, but a slipped digit is still found', () => {
    const codesOf = (kind, mass) =>
      check(`${CLASS}<ship id="s" class="${kind}"><hull mass="${mass}"/></ship>`).codes;
    const heavy = [1e4, 2e4, 4e4, 8e4, 16e4, 32e4].find((mass) => codesOf('cruiser', mass).length > 0);
    expect([codesOf('battleship', heavy), codesOf('battleship', heavy * 10)]).toEqual([
      [],
      ['implausible-value'],
    ]);
  });

  it.each([
    ['battleship', 'dread'],
    ['test:battleship', 'dread'],
    ['cruiser', 'dread'],
    ['other:battleship', 'near'],
  ])('is what the priority "%s" makes of it, in a saved battle too', (priority, target) => {
    const gunner = station('gunner', `<mount id="gun" weapon="sting"/><tactics priority="${priority}"/>`);
    const field = unit('gunner blue') + unit('buoy red near', 300) + unit('dread red dread', 900);
    const watched = battleOf(field, CLASS + DREAD + gunner);
    expectResumes(watched, 0.5);
    expect(watched.events('target', { unit: 'blue', mount: undefined })[0].target).toBe(target);
  });
});

describe('in the workshop, a class', () => {
  const textWith = (id) =>
    `<definitions><class id="${id}" like="cruiser"/><ship id="s" class="${id}"><tactics priority="fighter ${id} test:${id}"/></ship></definitions>`;
  const text = textWith('battleship');
  const source = { mod: 'test', file: '/test/a.xml', text };
  const { catalog } = check(mod('test', { 'a.xml': text }));

  it.each(['class="', 'priority="', 'like="'])('is offered after %s beside the built-in ones', (before) => {
    const other = text
      .replace('<class id="battleship" like="cruiser"/>', '<class id="b" like=""/>')
      .replace(/(class|priority)="[^"]*"/g, '$1=""');
    const { options } = completionsAt(
      outlineOf({ ...source, text: other }, catalog),
      other.indexOf(before) + before.length,
    );
    expect(options.map(({ label }) => label)).toEqual(expect.arrayContaining(['cruiser', 'battleship']));
  });

  it('is renamed in priority lists too, but not to a built-in name', () => {
    const rename = (to) =>
      planRename({ sources: [source], catalog }, 'test', source, text.indexOf('battleship'), to);
    expect(applyEdits(text, rename('monitor').changes[0].edits)).toBe(textWith('monitor'));
    expect(rename('carrier')).toContain('built in');
  });
});
