import { spawn } from 'node:child_process';
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, isolated, sandtable } from '../support/cli';
import { MANIFEST, project } from './validating';

const SLOW = { 'm/mod.xml': MANIFEST, 'm/my ships.xml': '<ship id="a">\n\t<engine speed="14"/>\n</ship>' };

test('the shipped mods raise nothing', () => {
  expect(sandtable(['validate', 'mods', '--strict'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^\d+ files, \d+ definitions: 0 errors, 0 warnings\n$/),
  });
});

test('text points at the value, and a warning fails only with --strict', () => {
  const { run } = project(SLOW);
  const stdout = [
    `${join('m', 'my ships.xml')}:2:17: warning: speed 14 is a tenth of the usual for a corvette (100 to 220) [implausible-value]`,
    '  2 | \t<engine speed="14"/>',
    `    | \t${' '.repeat(15)}^^ did you mean 140?`,
    '',
    '2 files, 1 definition: 0 errors, 1 warning\n',
  ].join('\n');
  expect(run('validate', 'm')).toEqual({ status: 0, stdout, stderr: '' });
  expect(run('validate', 'm', '--strict')).toEqual({ status: 1, stdout, stderr: '' });
  expect(run('help', 'validate')).toMatchObject({ status: 0, stdout: expect.stringContaining('--strict') });
});

test("a file's control characters do not reach the terminal", () => {
  const { stdout } = project({ 'a.xml': '<ship id="a" name="\x1b[2J"/>' }).run('validate', 'a.xml');
  expect(stdout).toContain('name=" [2J"');
});

test('--json has the fields that scripts rely on', () => {
  expect(JSON.parse(project(SLOW).run('validate', 'm', '--json').stdout)).toEqual({
    files: 2,
    definitions: 1,
    diagnostics: [
      {
        severity: 'warning',
        code: 'implausible-value',
        file: join('m', 'my ships.xml'),
        line: 2,
        column: 17,
        message: expect.stringMatching(/^speed 14 .*; did you mean 140\?$/),
        suggestion: 'did you mean 140?',
        source: '\t<engine speed="14"/>',
      },
    ],
  });
});

test('--format sarif gives rules, regions and relative URIs', () => {
  const physicalLocation = {
    artifactLocation: { uri: 'm/my%20ships.xml', uriBaseId: 'SRCROOT' },
    region: { startLine: 2, startColumn: 17, endColumn: 19 },
  };
  expect(JSON.parse(project(SLOW).run('validate', 'm', '--format', 'sarif').stdout)).toMatchObject({
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'Sandtable', rules: [{ id: 'implausible-value' }] } },
        results: [
          { ruleId: 'implausible-value', ruleIndex: 0, level: 'warning', locations: [{ physicalLocation }] },
        ],
      },
    ],
  });
});

test("one file is checked within its mod, with others' errors only where they spoil it", () => {
  const { validate } = project({
    'm/mod.xml': MANIFEST,
    'm/parents.xml': '<definitions><ship id="good"/><ship id="bad" cost="x"/></definitions>',
    'm/a.xml': '<ship id="a" extends="good"/>',
    'm/b.xml': '<ship id="b" extends="bad"/>',
    'n/mod.xml': '<mod id="n"><requires mod="croe"/></mod>',
    'n/a.xml': '<patch><ship id="picket" cost="1"/></patch>',
  });
  expect(validate('m/a.xml')).toMatchObject({ status: 0, files: 1, places: [] });
  expect(validate('m/b.xml').places).toEqual(['m/parents.xml:1:52 invalid-value']);
  expect(validate('n/a.xml').places).toEqual(['n/mod.xml:1:28 missing-mod']);
});

test('a folder of mods is checked whole, though one is broken and two share an id', () => {
  const { places, definitions } = project({
    'a/mod.xml': '<mod',
    'b/mod.xml': MANIFEST,
    'b/a.xml': '<ship id="a"/>',
    'c/mod.xml': MANIFEST,
  }).validate('.');
  expect([places, definitions]).toEqual([['a/mod.xml:1:1 malformed-xml', 'c/mod.xml:1:1 duplicate-id'], 1]);
});

test.each([
  [2, 'validate', 'missing required argument'],
  [2, 'validate gone', 'there is no file or folder'],
  [2, 'validate m --format xml', 'text, json, sarif'],
  [2, 'validate m --mods gone', 'there is no file or folder'],
  [2, 'validate m --with croe', 'did you mean "core"?'],
  [2, 'validate gone --watch', 'there is no file or folder'],
  [2, 'valdiate m --strict', 'did you mean "validate"?'],
  [2, 'm plain', 'the app opens one file'],
  [2, 'validate m --fast', 'sandtable validate --help'],
  [1, 'validate plain', 'there is no mod.xml'],
  [1, 'validate m/a.xml.txt', 'nothing to check'],
])('exits with %i for: %s', (status, args, words) => {
  const { run } = project({ ...SLOW, 'm/a.xml.txt': '<', 'plain/a.xml': '<ship id="a"/>' });
  expect(run(...args.split(' '))).toEqual({ status, stdout: '', stderr: expect.stringContaining(words) });
});

test('--watch follows edits, new files, renames and removals', async () => {
  const { cwd } = project(SLOW);
  const child = spawn(process.execPath, [BIN, 'validate', 'm', '--watch', '--json'], isolated({ cwd }));
  onTestFinished(() => void child.kill());
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  /** A change may be seen half made, so this reads on to the result for the whole of it. */
  const until = async (wanted: string) => {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const { files, diagnostics } = JSON.parse(line.value);
      if ([files, ...diagnostics.map(({ code }) => code)].join(' ') === wanted) return;
    }
    expect.fail(`the watch ended before it printed ${wanted}`);
  };
  const path = (name: string) => join(cwd, 'm', name);

  await until('2 implausible-value');
  writeFileSync(path('my ships.xml'), '<ship id="a" extends="b"/>');
  await until('2 unknown-reference');
  mkdirSync(path('more'));
  writeFileSync(path('more/b.xml'), '<ship id="b"/>');
  await until('3');
  writeFileSync(path('more/.draft'), '<ship id="b" cost="x"/>');
  renameSync(path('more/.draft'), path('more/b.xml'));
  await until('3 invalid-value');
  rmSync(path('more'), { recursive: true });
  await until('2 unknown-reference');
  writeFileSync(path('mod.xml'), '<mod id="m"><requires mod="gone"/></mod>');
  await until('2 missing-mod');
});
