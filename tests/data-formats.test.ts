// formats/data-1 is a user's data folder as release 0.1.0 wrote it, with /data for the folder's own path.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { launch } from './electron/launch';
import { hostWith } from './routes/host';
import { sandtable } from './support/cli';
import { folderWith } from './support/folders';

function frozen(name) {
  const folder = join(import.meta.dirname, 'formats', name);
  return Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name))
      .map((file) => [relative(folder, file).replaceAll('\\', '/'), readFileSync(file)]),
  );
}

const FILES = frozen('data-1');

/** The host on a copy. Its autosaves are made this process's own, since their old number may be in use. */
function opened() {
  const host = hostWith(FILES);
  const home = dirname(host.mods);
  const revive = (key, value) =>
    key === 'pid'
      ? process.pid
      : typeof value === 'string' && value.startsWith('/data/')
        ? join(home, value.slice('/data'.length))
        : value;
  const stored = (name) => JSON.parse(FILES[name].toString(), revive);
  const autosaves = Object.keys(FILES).filter((name) => name.startsWith('autosave/'));
  for (const name of ['recent.json', ...autosaves])
    writeFileSync(join(home, name), JSON.stringify(stored(name)));
  const get = async (route) => JSON.parse((await host.send(route)).text);
  const json = (...args) =>
    JSON.parse(sandtable([...args, '--json'], { env: { SANDTABLE_HOME: home } }).stdout);
  return { ...host, home, stored, autosaves, get, json };
}

test('the settings, the mods and the recent files open whole, and outlast a change', async () => {
  const { get, library, sendJson, stored } = opened();
  expect(await get('preferences')).toMatchObject(stored('preferences.json'));
  expect((await get('session')).recent).toEqual(stored('recent.json'));
  expect(await library()).toMatchObject({
    arrangement: stored('mods.json'),
    catalog: { active: ['core', 'drill', 'packed'] },
    diagnostics: [],
    unloadedDiagnostics: [],
  });

  await sendJson('PATCH', 'preferences', { muted: false });
  await sendJson('PATCH', 'mods/arrangement', { id: 'yard', isEnabled: true });
  expect(await get('preferences')).toMatchObject({ ...stored('preferences.json'), muted: false });
  expect((await library()).arrangement).toEqual({ ...stored('mods.json'), disabled: ['veterans'] });
});

test("the editor's and the workshop's autosaves are offered whole", async () => {
  const { get, stored, autosaves } = opened();
  expect(autosaves).toHaveLength(2);
  expect(await get('autosaves')).toMatchObject(autosaves.map(stored));
});

test('the stamp is listed, and is a sound fleet', async () => {
  const { get, json, home } = opened();
  expect(await get('stamps')).toEqual({ names: ['Vanguard'] });
  expect((await get('stamps/one?name=Vanguard')).text).toBe(FILES['stamps/Vanguard.xml'].toString());
  const { diagnostics } = json('validate', join(home, 'stamps/Vanguard.xml'));
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
});

test('the quick save and the kept replay are listed, and play to their end', async () => {
  const { get, json } = opened();
  const { saves } = await get('saves');
  expect(saves).toHaveLength(2);
  const run = (ending) => json('run', saves.find(({ path }) => path.endsWith(ending)).path);
  expect(run('.replay')).toMatchObject({ title: 'Duel', winners: ['blue'] });
  // A save goes on by today's rules, which may give it another winner.
  expect(run('.battle')).toMatchObject({
    title: 'Duel',
    outcome: expect.stringMatching(/victory|defeat|draw/),
  });
});

test("the player's saved fleet takes the field with its saved fit", () => {
  const env = { SANDTABLE_HOME: folderWith(frozen('designs-1')) };
  const out = join(env.SANDTABLE_HOME, 'fight.xml');
  expect(sandtable(['skirmish', '--fleet', '1,my-home-guard', '--out', out], { env }).stderr).toBe('');
  const xml = readFileSync(out, 'utf8');
  expect(xml.match(/fit="(my-designs:)?my-long-tom"/g)).toHaveLength(3);
  expect(xml).toMatch(/fit="(core:)?sentinel-breaker"/);
});

test('the window comes back where it was', async () => {
  const { window } = await launch({ home: folderWith(FILES) });
  expect(window.bounds).toEqual({ x: 40, y: 60, width: 1100, height: 700 });
  expect(window.state.maximized).toBe(true);
});
