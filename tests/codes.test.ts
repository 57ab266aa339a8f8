import { expect, it } from 'vitest';
import { CODES } from '../core/codes';
import { checkScenario } from '../core/scenario/checks';
import { loadMods, loadScenario, scenariosOf } from '../host/mods/library';
import { ModReader } from '../host/mods/reader';
import { folderWith } from './support/folders';
import { SHIPPED, validated } from './support/validation';

function filesOf(example) {
  if (typeof example !== 'string') return example;
  const text = example.startsWith('<scenario') ? example : `<definitions>${example}</definitions>`;
  return { 'a/mod.xml': '<mod id="a"/>', 'a/example.xml': text };
}

async function onCommandLine(folder) {
  return (await validated(folder)).diagnostics;
}

async function inEditor(folder) {
  const reader = new ModReader();
  const headers = await reader.headers([SHIPPED, folder]);
  const load = (wanted) => loadMods(reader, headers, wanted);
  const [document] = scenariosOf((await load(['a'])).mods[0]);
  return checkScenario((await loadScenario(document, 'a', [], load)).view);
}

it.each(Object.entries(CODES))(
  'only the wrong example of %s raises it',
  async (code, { severity, wrong, right }) => {
    const problemsIn = code === 'broken-definition' ? inEditor : onCommandLine;
    expect(await problemsIn(folderWith(filesOf(wrong)))).toMatchObject([{ code, severity }]);
    expect(await problemsIn(folderWith(filesOf(right)))).toEqual([]);
  },
);
