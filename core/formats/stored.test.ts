import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { altered } from '../../tests/support/stored';
import { loadReplay } from '../replay/replay-file';
import { Chronicler } from '../report/chronicle/chronicler';
import { BadFile, matchesChecksum, openStored, sealed } from './stored';

const frozen = (name) => readFileSync(new URL(`../../tests/formats/${name}`, import.meta.url), 'utf8');

describe('a format with three versions', () => {
  const format = {
    noun: 'log',
    kind: 'log',
    versions: [
      { isIntact: matchesChecksum },
      { migrate: ({ km, ...rest }) => ({ ...rest, metres: km.map((each) => each * 1000) }) },
      { migrate: ({ metres, ...rest }) => ({ ...rest, legs: metres.map((length) => ({ length })) }) },
    ],
  };
  const schema = z.object({ format: z.literal(3), legs: z.array(z.object({ length: z.number() })) });
  const open = (data) => openStored(format, { kind: 'log', ...data }, schema);
  const first = (data) => JSON.parse(sealed({ kind: 'log', format: 1, ...data }));

  it('opens each through the migrations that follow it', () => {
    const files = [
      first({ km: [2] }),
      { format: 2, metres: [2000] },
      { format: 3, legs: [{ length: 2000 }] },
    ];
    expect(files.map(open)).toEqual(files.map(() => ({ format: 3, legs: [{ length: 2000 }] })));
  });

  it.each([
    [{ ...first({ km: [2] }), km: [3] }, 'this log is damaged'],
    [first({ km: 2 }), 'cannot be brought from format 1 to format 2'],
    [{ format: 2, metres: ['far'] }, 'holds something that cannot be read: legs.0.length'],
    [{ format: 4 }, 'in format 4, and this Sandtable reads up to format 3'],
    [{ format: 0 }, 'this is not a log'],
    [{ format: 3, kind: 'diary' }, 'this is not a log'],
  ])('says which step failed: case %#', (data, message) => {
    expect(() => open(data)).toThrow(message);
  });
});

describe.each([
  ['saved battle', Chronicler.resume(frozen('battle-1.battle')).save(), (text) => Chronicler.resume(text)],
  ['replay', frozen('replay-2.replay'), loadReplay],
])('a %s', (_, text, open) => {
  it('is refused with a bit flipped in its scenario', () => {
    expect(() => open(text.replace('<scenario name=\\"Convoy', '<scenario name=\\"Convox'))).toThrow(
      'is damaged',
    );
  });

  it('is refused with any bit flipped that changes what it says', () => {
    const says = (json) => JSON.stringify(JSON.parse(json));
    fc.assert(
      fc.property(fc.nat(text.length - 2), fc.nat(6), (at, bit) => {
        const flipped =
          text.slice(0, at) + String.fromCharCode(text.charCodeAt(at) ^ (1 << bit)) + text.slice(at + 1);
        try {
          open(flipped);
        } catch (cause) {
          return cause instanceof BadFile;
        }
        return says(flipped) === says(text);
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  it('opens after a program has indented it, with other line ends', () => {
    expect(() => open(JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n'))).not.toThrow();
  });
});

it('refuses a replay of format 1 with a changed input or snapshot', () => {
  const text = frozen('replay-1.replay');
  for (const changed of [text.replace('"y":-300', '"y":-301'), text.replace('"tick":100', '"tick":101')])
    expect(() => loadReplay(changed)).toThrow('is damaged');
});

it('refuses a table whose columns differ in length, or that has one which no migration took away', () => {
  const text = frozen('battle-2.battle');
  const { snapshot } = JSON.parse(text);
  const withSections = (sections) => () =>
    Chronicler.resume(altered(text, { snapshot: { ...snapshot, tables: { ...snapshot.tables, sections } } }));
  expect(withSections({ health: [1, 2], armor: [1] })).toThrow('sections: its columns differ in length');
  expect(withSections({ ...snapshot.tables.sections, rust: [] })).toThrow(/sections.*rust/);
});
