import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check, mod, overBase } from '../../tests/support/content';
import { completionsAt } from './complete';
import { fixesFor, underlineOf } from './fixes';
import { helpAt } from './help';
import { mentionsIn } from './mentions';
import { outlineOf } from './outline';
import { applyEdits, scan } from './scan';

const base = mod(
  'base',
  `<weapon id="cannon" name="Cannon" damage="12" range="1400"/><turret id="flak" weapon="cannon"/>
   <weapon id="template" abstract="true"/><perk id="burning" duration="8"/>
   <ship id="picket" tags="escort"><section id="bow"/><mount id="fore" turret="flak"/></ship>`,
);
const { catalog } = check(
  base,
  mod('far', '<weapon id="laser" damage="12" range="1400"/>'),
  overBase('own', ''),
);

/** `|` marks the cursor. */
function at(marked, file = 'a.xml') {
  return [
    outlineOf({ mod: 'own', file: `/own/${file}`, text: marked.replace('|', '') }, catalog),
    marked.indexOf('|'),
  ];
}
const offered = (...place) => completionsAt(...at(...place))?.options.map(({ label }) => label) ?? [];

describe('completion', () => {
  test.each([
    ['<ship id="a"><mount id="m" weapon="|"/></ship>', ['cannon']],
    ['<ship id="a"><mount weapon="ca| id="m"', ['cannon']],
    ["<Turret id='a' WEAPON='base:|", ['base:cannon']],
    ['<weapon id="a" extends="|"/>', ['cannon', 'template']],
    ['<station id="a" extends="|"/>', []],
    ['<weapon id="|"/>', []],
    ['<patch><turret id="|"/></patch>', ['flak']],
    ['<turret replaces="true" id="|"/>', ['flak']],
    ['<ship id="a" extends="picket"><mount section="|"/><section id="aft"/>', ['aft', 'bow']],
    ['<patch><ship id="picket"><mount id="|"/></ship></patch>', ['fore']],
    ['<ship id="a"><mount id="x"/><mount id="y"/><section><module mounts="+=x |"', ['y']],
    ['<ship id="a" tags="|"/>', ['escort']],
    ['<ship id="a"><engine speed="|"/>', ['120']],
    ['<ship id="a"><engine speed="12|"/>', []],
    ['<ship id="a"><tactics prefers="|"/>', ['armed', 'unarmed', 'any']],
    ['<ship id="a"><engine speed="1" |/>', ['acceleration', 'turn-rate', 'remove', 'unset', 'ignore']],
    ['<ship id="a"><section><|</section></ship>', ['module']],
    ['<scenario><faction id="blue"/><unit faction="|"/><faction id="red"/>', ['blue', 'red']],
    ['<scenario><unit type="picket"><mount id="|"/></unit></scenario>', ['fore']],
    ['<scenario><requires mod="far"/><unit type="|"/></scenario>', ['picket']],
    ['<ship id="a"><!-- <| --></ship>', []],
  ])('%s', (text, labels) => expect(offered(text)).toEqual(labels));

  test('knows mod.xml from the other files', () => {
    expect(offered('<|', 'mod.xml')).toEqual(['mod']);
    expect(offered('<|')).toEqual(expect.arrayContaining(['definitions', 'patch', 'scenario', 'ship']));
    expect(offered('<mod id="own"><requires mod="|"/></mod>', 'mod.xml')).toEqual(['base', 'far']);
  });

  test('looks past a tag that lacks its slash, and offers a single child once', () => {
    const labels = offered('<ship id="a"><hull radius="3"><|</ship>');
    expect(labels).toContain('engine');
    expect(labels).not.toContain('hull');
  });

  test('writes an element with what it needs', () => {
    const { options } = completionsAt(...at('<ship id="a"><han|</ship>'));
    expect(options.find(({ label }) => label === 'hangar').template).toBe('hangar id="${}" ship="${}"/>');
  });
});

describe('help', () => {
  test('gives unit, range and default', () => {
    expect(helpAt(...at('<ship><engine sp|eed="3"/>')).facts).toEqual([
      ['Unit', 'm/s'],
      ['Range', '0 to 10,000'],
      ['Default', '120'],
    ]);
  });

  test('says what a reference means', () => {
    expect(helpAt(...at('<turret weapon="can|non"/>')).title).toBe('Cannon (base:cannon)');
  });
});

describe('quick fixes', () => {
  const problemsOf = (text) =>
    check(base, overBase('own', { 'a.xml': text })).diagnostics.filter(({ file }) => file === '/own/a.xml');
  function fixed(text) {
    const [problem] = problemsOf(text);
    const found = scan(text);
    return fixesFor(found, underlineOf(found, problem.column - 1, problem).from, problem).map(({ edits }) =>
      applyEdits(text, edits),
    );
  }

  test.each([
    ['<ship id="a"><engine sped="140"/></ship>', '<ship id="a"><engine speed="140"/></ship>'],
    ['<ship id="a"><secton></secton></ship>', '<ship id="a"><section></section></ship>'],
    ['<Ship id="a"></Ship>', '<ship id="a"></ship>'],
    ['<ship id="a" tags="+=One Two"/>', '<ship id="a" tags="+=one two"/>'],
    ['<ship id="a" class="corvete"/>', '<ship id="a" class="corvette"/>'],
    ['<faction id="a" roster="picket base:piket"/>', '<faction id="a" roster="picket base:picket"/>'],
    ['<ship id="a" name="A & B"/>', '<ship id="a" name="A &amp; B"/>'],
    ['<ship id="a"><engine speed="14"/></ship>', '<ship id="a"><engine speed="140"/></ship>'],
    ['<ship id="a"><engine speed="*=1.O"/></ship>', '<ship id="a"><engine speed="*=1.0"/></ship>'],
  ])('%s', (text, mended) => {
    expect(fixed(text)[0]).toBe(mended);
    expect(problemsOf(mended)).toEqual([]);
  });

  test('adds what is missing', () => {
    expect(fixed('<turret id="a" />')).toEqual(['<turret id="a" weapon="" />']);
  });

  test.each(['', ' ignore="wrong-case"'])('silences a warning, after%s', (already) => {
    const silenced = fixed(`<ship id="a"><engine speed="14"${already}/></ship>`).at(-1);
    expect(silenced).toContain('speed="14"');
    expect(problemsOf(silenced)).toEqual([]);
  });
});

test('any text gets an answer that lies within it', () => {
  const pieces = fc.constantFrom(
    '<',
    '</',
    '>',
    '/>',
    '"',
    "'",
    '=',
    ' ',
    '\n',
    'ship',
    'mount',
    'id',
    'weapon',
    '<!--',
    '-->',
    'scenario',
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 30, size: 'max' }), fc.nat(), (parts, place) => {
      const [outline, offset] = at(parts.toSpliced(place % (parts.length + 1), 0, '|').join(''));
      for (const span of [completionsAt(outline, offset), helpAt(outline, offset), ...mentionsIn(outline)])
        if (span) expect(0 <= span.from && span.from <= span.to && span.to <= outline.text.length).toBe(true);
    }),
    { seed: 8, numRuns: 500 },
  );
});

test('a value of many megabytes is scanned', () => {
  expect(scan(`<a b="${'x'.repeat(9e6)}"/>`).tags[0].attributes[0].value.text).toHaveLength(9e6);
});
