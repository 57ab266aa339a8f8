import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mod } from '../../tests/support/content';
import { damaged, fileOfDefinitions } from '../../tests/support/random-content';
import { Linker } from './link';
import { parseModFile } from './mod-file';

const REQUIRES = { base: [], a: ['base'], b: ['base'], c: ['a', 'b'] };

const edits = fc.array(
  fc.record({
    id: fc.constantFrom('base', ...Object.keys(REQUIRES)),
    name: fc.constantFrom('1.xml', '2.xml', '3.xml'),
    text: fc.option(fileOfDefinitions, { freq: 6 }),
  }),
  { minLength: 10, maxLength: 25 },
);

it('after any run of edits, linking again gives what linking afresh gives', () => {
  const seen = new Set();
  const property = fc.property(edits, (steps) => {
    const linker = new Linker();
    const mods = Object.entries(REQUIRES).map(([id, requires]) => mod(id, {}, requires));
    for (const { id, name, text } of steps) {
      const edited = mods.find(({ manifest }) => manifest.id === id);
      const path = `/${id}/${name}`;
      edited.files = edited.files
        .filter(({ file }) => file !== path)
        .concat(text === null ? [] : parseModFile(path, text))
        .sort((a, b) => a.file.localeCompare(b.file));
      const warm = linker.link(mods);
      const cold = new Linker().link(
        mods.map((each) => ({ ...each, files: each.files.map((old) => parseModFile(old.file, old.text)) })),
      );
      expect(warm.diagnostics).toEqual(cold.diagnostics);
      expect(warm.catalog).toEqual(cold.catalog);
      for (const { code } of cold.diagnostics) seen.add(code);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 120 });
  // The edits reach the checks that look beyond one definition.
  const wide =
    'mod-conflict circular-extends ambiguous-reference abstract-use hangar-loop unused-definition implausible-value range-beyond-weapons';
  expect([...seen]).toEqual(expect.arrayContaining(wide.split(' ')));
});

it('a damaged file gives diagnostics at places that exist', () => {
  const manifest = fc.constant(
    '<mod id="m" version="1.0.0" sandtable=">=0.1"><requires mod="m" version="^1"/></mod>',
  );
  const property = fc.property(damaged(manifest), damaged(fileOfDefinitions), (header, body) => {
    const files = { 'mod.xml': String(header), 'a.xml': String(body) };
    for (const { file, line, column } of new Linker().link([mod('m', files)]).diagnostics) {
      const source = files[file.slice('/m/'.length)].split(/\r\n?|\n/)[line - 1];
      expect(column).toBeLessThanOrEqual(source.length + 1);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 2000 });
});
