import { expect, test } from 'vitest';
import { check, mod } from '../../tests/support/content';
import { planRename } from './rename';
import { applyEdits } from './scan';
import { usesAt } from './uses';

const gun = (id) => `<weapon id="${id}" damage="12" range="1400"/>`;
const all = (text) => `<definitions>${text}</definitions>`;
const BASE = all(
  `${gun('cannon')}${gun('dart')}<ship id="dart"/><ship id="hulk"><mount id="aft" weapon="cannon"/></ship>`,
);

/** The mod `own` requires `base`, and `fan` requires `own`. `|` marks the cursor. */
function setUp(files, fan = '') {
  const clean = Object.fromEntries(
    Object.entries(files).map(([name, text]) => [name, text.replace('|', '')]),
  );
  const mods = [mod('base', { 'a.xml': BASE }), mod('own', clean, ['base']), mod('fan', fan, ['own'])];
  const sources = mods.flatMap(({ manifest, files }) =>
    files.map(({ file, text }) => ({ mod: manifest.id, file, text })),
  );
  const [name, marked] = Object.entries(files).find(([, text]) => text.includes('|'));
  const corpus = { sources, catalog: check(...mods).catalog };
  return [corpus, sources.find(({ file }) => file === `/own/${name}`), marked.indexOf('|')];
}

function rename(files, to, fan) {
  const [corpus, source, offset] = setUp(files, fan);
  return planRename(corpus, 'own', source, offset, to);
}

/** Each `@` is the id, which must change there and nowhere else. */
function expectRenamed(files, from) {
  const spelt = (id) => Object.entries(files).map(([name, text]) => [name, text.replaceAll('@', id)]);
  const { changes } = rename(Object.fromEntries(spelt(from)), 'new');
  expect(Object.fromEntries(changes.map(({ file, text, edits }) => [file, applyEdits(text, edits)]))).toEqual(
    Object.fromEntries(spelt('new').map(([name, text]) => [`/own/${name}`, text.replace('|', '')])),
  );
}

test('a definition is renamed wherever it is meant, and its namesakes are not', () => {
  expectRenamed(
    {
      'a.xml': all(
        `<ship id="@" name="dart" tags="dart"><mount id="dart" weapon="dart"/></ship><!-- <ship id="dart"/> -->`,
      ),
      'b.xml':
        all(`<ship id="b" extends="|@"><hangar id="h" ship='own:@'/></ship><ship id="c" extends="base:dart"/>
        <faction id="f" roster="+=@ b,@ base:dart"/><patch><ship id="@" cost="3"/><weapon id="dart"/></patch>`),
      's.xml': `<scenario><unit id="dart" type="@"/><trigger><do><spawn><unit type=" @ " target="dart"/></spawn></do></trigger></scenario>`,
    },
    'dart',
  );
});

test('an id in another case is renamed too', () => {
  const { changes } = rename({ 'a.xml': all('<ship id="|a"/><Ship id="b" Extends="OWN:A"/>') }, 'c');
  expect(applyEdits(changes[0].text, changes[0].edits)).toContain('Extends="OWN:c"');
});

test('a mount is renamed in the hulls that inherit it and in their units, not in other hulls', () => {
  expectRenamed(
    {
      'a.xml': all(
        `<ship id="a"><mount id="@"/><section><module id="fore" mounts="@"/></section></ship><ship id="x"><mount id="fore"/></ship>`,
      ),
      'b.xml': all(
        `<ship id="b" extends="a"><mount id="|@" x="1"/></ship><patch><ship id="a"><mount id="@"/></ship></patch>`,
      ),
      's.xml': `<scenario><unit type="b"><mount id="@"/></unit><unit type="x"><mount id="fore"/></unit></scenario>`,
    },
    'fore',
  );
});

test('a section that had the default id gets one written', () => {
  const [{ text, edits }] = rename(
    { 'a.xml': '<ship id="a"><section/><mount id="m" section="|main"/></ship>' },
    'bow',
  ).changes;
  expect(applyEdits(text, edits)).toBe(
    '<ship id="a"><section id="bow"/><mount id="m" section="bow"/></ship>',
  );
});

test("a scenario's ids are its own", () => {
  const battle =
    '<scenario><faction id="red"/><unit id="red" faction="|red"/><relation between="blue red"/></scenario>';
  const { changes } = rename({ 'a.xml': battle, 'b.xml': battle.replace('|', '') }, 'foe');
  expect(changes.map(({ text, edits }) => applyEdits(text, edits))).toEqual([
    '<scenario><faction id="foe"/><unit id="red" faction="foe"/><relation between="blue foe"/></scenario>',
  ]);
});

test('uses in other mods are told of, and left', () => {
  const { changes, elsewhere } = rename({ 'a.xml': '<ship id="|a"/>' }, 'b', '<ship id="c" extends="a"/>');
  expect(changes.map(({ file }) => file)).toEqual(['/own/a.xml']);
  expect(elsewhere.map(({ outline }) => outline.file)).toEqual(['/fan/a.xml']);
});

test.each([
  ['<ship id="|a"/><station id="b"/>', 'B', 'is taken'],
  ['<ship id="|a"/><ship id="b" extends="hulk"/>', 'hulk', 'is taken'],
  ['<ship id="a" extends="hulk"><mount id="|m"/></ship>', 'aft', 'is taken'],
  ['<ship id="|a"/>', 'my ship', 'not a valid id'],
  ['<ship id="|a"/>', 'base:b', 'not a valid id'],
  ['<ship id="|a"/>', 'a', 'already has'],
  ['<ship id="a" extends="|hulk"/>', 'b', 'belongs to the mod base'],
  ['<ship id="|hulk" replaces="true"/>', 'b', 'belongs to the mod base'],
  ['<ship id="a" extends="|gone"/>', 'b', 'no id here'],
  ['<ship id="|a"/><ship id="b" name="&"/>', 'c', 'mend line 1 of own/a.xml'],
])('%s cannot become %s', (text, to, why) => expect(rename({ 'a.xml': all(text) }, to)).toContain(why));

test('the definition comes first among the uses, also from another mod', () => {
  const uses = usesAt(...setUp({ 'a.xml': '<patch><ship id="hulk"><mount id="|aft"/></ship></patch>' }));
  expect(uses.map(({ outline }) => outline.mod)).toEqual(['base', 'own']);
});

test('a variable is renamed in the messages that show it', () => {
  const actions = '<add variable="|@"/><message text="kills: {@} of {goal}"/>';
  expectRenamed(
    {
      's.xml': `<scenario><trigger><when><variable name="@"/></when><do>${actions}</do></trigger></scenario>`,
    },
    'kills',
  );
});
