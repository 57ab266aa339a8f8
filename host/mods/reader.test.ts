import { mkdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { folderWith } from '../../tests/support/folders';
import { damaged, fileOfDefinitions } from '../../tests/support/random-content';
import { validated } from '../../tests/support/validation';
import { zipOf } from '../../tests/support/zip';
import { ModReader } from './reader';

const manifest = (id) => `<mod id="${id}"><requires mod="base"/></mod>`;
const SCENARIO =
  '<scenario><faction id="f" player="true"/><unit id="u" type="s" faction="f" x="0" y="0"/></scenario>';

const put = (paths, contents) => fc.tuple(fc.constantFrom(...paths), fc.option(contents, { freq: 4 }));
const edit = fc.oneof(
  { weight: 6, arbitrary: put(['base/1.xml', 'base/more/2.xml', 'a/1.xml', 'a/2.xml'], fileOfDefinitions) },
  put(['a/mod.xml'], fc.constantFrom(manifest('a'), manifest('c'), '<mod id="a"/>', '<mod')),
  put(['a/2.xml', 'base/3.xml'], fc.constantFrom(SCENARIO, '<scenery id="r" image="r.png"/>')),
  put(['a/r.png', 'base/r.png'], fc.constant('')),
  put(
    ['b.zip'],
    fileOfDefinitions.map((text) => zipOf({ 'mod.xml': manifest('b'), '1.xml': text })),
  ),
);

it('after any run of edits, checking again gives what a cold check gives', async () => {
  const property = fc.asyncProperty(fc.array(edit, { minLength: 12, maxLength: 20 }), async (edits) => {
    const folder = folderWith({ 'base/mod.xml': '<mod id="base"/>', 'a/mod.xml': manifest('a') });
    const reader = new ModReader();
    for (const [second, [name, content]] of edits.entries()) {
      const file = join(folder, name);
      if (content === null) rmSync(file, { force: true });
      else {
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, content);
        // People save less often than the coarsest file system's clock ticks.
        utimesSync(file, second * 2, second * 2);
      }
      expect(await validated(folder, reader)).toEqual(await validated(folder));
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 25 });
});

const FILES = {
  'm/mod.xml': '<mod id="m"/>',
  'm/a.xml': '<ship id="a" cost="12"/>',
  'm/b.xml': SCENARIO.replace('"s"', '"a"'),
};

it.each([
  ['zip', 'm.zip', fc.constantFrom(zipOf(FILES), zipOf(FILES, { level: 0 }))],
  ...Object.entries(FILES).map(([name, text]) => [name, name, fc.constant(text)]),
])('a damaged %s gives diagnostics, and no exception', async (_, name, whole) => {
  const folder = folderWith(name in FILES ? FILES : {});
  let noticed = 0;
  const property = fc.asyncProperty(damaged(whole), async (bytes) => {
    writeFileSync(join(folder, name), bytes);
    if ((await validated(folder)).diagnostics.length > 0) noticed++;
  });
  await fc.assert(property, { seed: 4, numRuns: 300 });
  expect(noticed).toBeGreaterThan(150);
});
