import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check, mod, overBase } from '../../../tests/support/content';
import { newElement } from '../../xml/edit';
import { parseXml } from '../../xml/parse';
import { copyOf } from './copy';
import { withPatch, withRequirement } from './insert';
import { idFor } from './new-id';
import { differingSpan } from './span';
import { definitionsFile, folderFor, fromTemplate, hullsToField, TEMPLATES } from './templates';
import { writtenAt } from './written';

const base = mod('base', { 'a.xml': fromTemplate(TEMPLATES[0], 'picket', 'Picket') });

test.each(TEMPLATES)('the template "$label" has no problem, and its name stays text', (template) => {
  const name = 'A "<b>" & co';
  const { messages, value } = check(mod('own', { 'a.xml': fromTemplate(template, 'new', name) }));
  expect(messages).toEqual([]);
  expect(value('new')).toMatchObject({ tag: template.kind, name });
});

test("a new faction fields the mod's own ships, without test rigs and abstract ones", () => {
  const template = (kind) => TEMPLATES.find((each) => each.kind === kind);
  const files = {
    'a.xml': fromTemplate(template('ship'), 'heron', 'Heron'),
    'b.xml': fromTemplate(template('weapon'), 'dart', 'Dart'),
    'c.xml': definitionsFile('<ship id="plan" abstract="true"/>'),
  };
  const hulls = hullsToField(check(base, overBase('own', files)).catalog, 'own');
  const faction = fromTemplate(template('faction'), 'birds', 'Birds', hulls);
  expect(check(base, overBase('own', { ...files, 'd.xml': faction })).value('birds').roster).toEqual([
    'own:heron',
  ]);
});

test('a copy has the merged values, and its references mean what they did', () => {
  const own = `<patch><ship id="picket" cost="+=5"/></patch>
    <turret id="picket-turret" extends="base:picket-turret" x-note="a namesake"/>`;
  const before = check(base, overBase('own', own));
  const xml = copyOf(before.subjectOf('ship', 'base:picket'), before.catalog, 'own', {
    id: 'twin',
    name: 'Twin',
  });
  expect(xml).not.toContain('extends');
  const { value } = check(base, overBase('own', own + xml));
  expect(value('own:twin')).toEqual({ ...value('base:picket'), id: 'twin', name: 'Twin' });
  expect(value('own:twin').cost).toBe(61);
});

test('a class can be added, but not with the name of a built-in one', () => {
  const { catalog } = check(mod('own', ''));
  expect(TEMPLATES.map(({ kind }) => kind)).toContain('class');
  expect(['ship', 'class'].map(folderFor)).toEqual(['ships', 'classes']);
  expect(idFor('Battleship', 'class', catalog, 'own')).toBe('battleship');
  expect(() => idFor('Cruiser', 'class', catalog, 'own')).toThrow('"cruiser" is built in');
});

test('a new id may hide nothing that the mod can see', () => {
  const { catalog } = check(base, overBase('own', ''), mod('apart', ''));
  expect(() => idFor('Picket', 'ship', catalog, 'own')).toThrow('base already has the ship "picket"');
  expect(() => idFor('Picket', 'weapon', catalog, 'own')).toThrow('"picket-gun"');
  expect(() => idFor('!!', 'ship', catalog, 'own')).toThrow('needs a letter');
  expect(idFor('Picket', 'ship', catalog, 'apart')).toBe('picket');
});

test.each(['true', '1'])(
  'the definition at the cursor has the key of what it defines, replaces (%s) or patches',
  (yes) => {
    const text = definitionsFile(
      `<ship id="own"/>\n<ship id="picket" replaces="${yes}"/>\n<patch><weapon id=" Picket-Gun"/></patch>`,
    );
    const { catalog } = check(base, overBase('own', { 'a.xml': text }));
    const at = (mark) => writtenAt(parseXml('a.xml', text).document, text.indexOf(mark), catalog, 'own');
    expect(at('<?xml')).toMatchObject({ key: 'own:own', isPatch: false });
    expect(at('replaces')).toMatchObject({ key: 'base:picket', isPatch: false });
    expect(at('Gun')).toMatchObject({ key: 'base:picket-gun', space: 'weapon', isPatch: true });
  },
);

test('a requirement is added once, and a patch goes into either kind of file', () => {
  const once = withRequirement('mod.xml', '<mod id="own"/>\n', 'base');
  expect(once).toBe('<mod id="own">\n  <requires mod="base"/>\n</mod>\n');
  expect(withRequirement('mod.xml', once, 'base')).toBe(once);
  const patch = newElement('ship', { id: 'base:picket', cost: 7 });
  for (const text of ['<patch>\n</patch>', '<definitions/>'])
    expect(
      check(base, overBase('own', { 'a.xml': withPatch('a.xml', text, patch) })).value('picket').cost,
    ).toBe(7);
  expect(() => withPatch('a.xml', '<patch>', patch)).toThrow(/a\.xml:1:\d+ must be mended first/);
});

test('replacing the differing span gives the other text', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b') });
  const property = fc.property(text, text, (old, next) => {
    const { from, to, insert } = differingSpan(old, next);
    expect(old.slice(0, from) + insert + old.slice(to)).toBe(next);
    expect(from).toBeLessThanOrEqual(to);
  });
  fc.assert(property, { seed: 1 });
});
