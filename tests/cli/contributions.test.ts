import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { fullMessage } from '../../core/xml/diagnostic';
import { ModReader } from '../../host/mods/reader';
import { validate } from '../../host/mods/validate';
import { folderWith } from '../support/folders';
import { validated } from '../support/validation';

const GUILD = { 'guild/mod.xml': '<mod id="guild"/>', 'guild/barge.xml': '<ship id="barge"/>' };
const RUN =
  '<scenario spectate="true" ignore="no-enemies"><faction id="a"/><unit type="barge" faction="a"/></scenario>';

async function problems(files, paths = ['.']) {
  const folder = folderWith({ ...GUILD, ...files });
  const { diagnostics } = await validate(
    new ModReader(),
    paths.map((path) => join(folder, path)),
    [],
  );
  return diagnostics.map(
    (each) => `${relative(folder, each.file).replaceAll('\\', '/')}: ${fullMessage(each)}`,
  );
}

test.each([
  [
    'a mod without its mod.xml',
    { 'new/a.xml': '<ship id="a"/>', 'new/b.xml': '<ship id="b"/>' },
    /^new.a.xml: .*in no mod/,
  ],
  ['a file beside the mods', { 'a.xml': '<definitions/>' }, /^a.xml: .*in no mod/],
  [
    'a mod one folder too deep',
    { 'x/new/a.xml': '<ship id="a"/>', 'x/new/mod.xml': '<mod id="new"/>' },
    /^x.new.mod.xml: .*too deep/,
  ],
  [
    'a broken mod.xml',
    { 'c/mod.xml': '<mod id="c"><requires mod="guild"/>', 'c/run.xml': RUN },
    /^c.mod.xml: .*never closed/,
  ],
  [
    'a forgotten requirement',
    { 'c/mod.xml': '<mod id="c"/>', 'c/run.xml': RUN },
    /add <requires mod="guild"/,
  ],
  [
    'a factor without its =',
    { 'guild/a.xml': '<ship id="a" extends="barge" cost="*1.2"/>' },
    /did you mean \*=1.2\?/,
  ],
  [
    'half of a code',
    { 'guild/a.xml': '<ship id="a" ignore="implausible"/>' },
    /did you mean "implausible-value"/,
  ],
  [
    'a circle of mods',
    {
      'guild/mod.xml': '<mod id="guild"><requires mod="z"/></mod>',
      'z/mod.xml': '<mod id="z"><requires mod="guild"/></mod>',
      'z/run.xml': RUN,
    },
    /in a circle/,
  ],
])('%s is reported once, with its mend', async (_, files, message) => {
  expect(await problems(files)).toEqual([expect.stringMatching(message)]);
});

test("other programs' XML, and what is named too or silenced, is not called unchecked", async () => {
  const files = {
    'docs/map.xml': '<urlset/>',
    'more/new/mod.xml': '<mod id="new"/>',
    'drafts/a.xml': '<ship id="a" ignore="not-checked"/>',
  };
  expect(await problems(files, ['.', 'more'])).toEqual([]);
});

test("a repository's top says where its mods are", async () => {
  const folder = folderWith({ 'mods/a/mod.xml': '<mod id="a"/>' });
  await expect(validated(folder)).rejects.toThrow(`name ${join(folder, 'mods')}`);
});
