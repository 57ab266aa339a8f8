import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { MANIFEST, project } from './validating';

const FAST = {
  'mods/fleet/mod.xml': '<mod id="fleet"/>',
  'mods/fleet/ships.xml': '<ship id="scout">\n<engine speed="140"/>\n</ship>',
  'mods/fast/mod.xml': '<mod id="fast"><requires mod="fleet"/></mod>',
  'mods/fast/patch.xml': '<patch><ship id="scout"><engine speed="*=1.2"/></ship></patch>',
};

test('show prints the merged definition, and --origins who set each value', () => {
  const { run } = project(FAST);
  expect(run('show', 'Scout', '--mods', 'mods')).toEqual({
    status: 0,
    stdout: '<ship id="scout">\n  <engine speed="168"/>\n</ship>\n',
    stderr: '',
  });
  expect(run('show', 'fleet:scout', '--origins', '--mods', 'mods').stdout).toContain(
    '<!-- speed: 168 by fast patch.xml:1 (*=1.2), over 140 by fleet ships.xml:2 -->',
  );
});

test('show says when it left a patch out', () => {
  const { run } = project({ ...FAST, 'mods/fast/patch.xml': '<patch><ship id="scout" cost="x"/></patch>' });
  expect(run('show', 'scout', '--mods', 'mods')).toEqual({
    status: 1,
    stdout: expect.stringContaining('speed="140"'),
    stderr: expect.stringContaining('[invalid-value]'),
  });
});

test('a new mod validates, fits the XSDs that it names, packs, and plays the same from its zip', () => {
  const { cwd, run, validate } = project();
  const mod = 'Smith & Sons';
  expect(run('new', mod)).toMatchObject({ status: 0, stdout: expect.stringContaining('smith-sons') });
  expect(validate(mod)).toMatchObject({ files: 3, places: [] });
  for (const name of ['mod.xml', 'ships.xml', 'scenarios/sea-trial.xml']) {
    const file = join(cwd, mod, name);
    const [, schema] = /SchemaLocation="(.*?)"/.exec(readFileSync(file, 'utf8'));
    expect(spawnSync('xmllint', ['--noout', '--schema', join(dirname(file), schema), file]).status).toBe(0);
  }
  expect(run('pack', mod, '--out', 'out/m.zip').status).toBe(0);
  const played = run('run', `${mod}/scenarios/sea-trial.xml`);
  expect(played).toMatchObject({ status: 0, stdout: expect.stringContaining('Victory') });
  expect(run('run', 'out/m.zip/scenarios/sea-trial.xml')).toEqual(played);
});

test('new fills an empty folder without replacing it, since a shell may stand in it', () => {
  const { cwd, run } = project();
  const folder = join(cwd, 'here');
  mkdirSync(folder);
  const { ino } = statSync(folder);
  expect(run('new', 'here').status).toBe(0);
  expect([statSync(folder).ino, existsSync(join(folder, 'mod.xml'))]).toEqual([ino, true]);
});

test('pack leaves out litter and its own result, and gives the same bytes each time', () => {
  const { cwd, run } = project({
    'm/mod.xml': MANIFEST,
    'm/Lisez-moi é.txt': 'Hello',
    'm/.env': 'secret',
    'm/.git/config': '',
    'm/a.xml.bak': '',
  });
  const packed = () => {
    expect(run('pack', 'm', '--out', 'm/m.zip').status).toBe(0);
    return readFileSync(join(cwd, 'm/m.zip'));
  };
  const first = packed();
  expect(Object.keys(unzipSync(first))).toEqual(['Lisez-moi é.txt', 'mod.xml']);
  writeFileSync(join(cwd, 'm/mod.xml'), MANIFEST);
  expect(packed()).toEqual(first);
});

test('run --with lays a mod over the scenario, by its id or its path', () => {
  const { run } = project({
    ...FAST,
    'battle.xml': `<scenario><requires mod="fleet"/><faction id="a" player="true"/><faction id="b"/>
      <unit id="one" type="scout" faction="a" x="0" y="0"/><unit id="two" type="scout" faction="b" x="9000" y="0"/></scenario>`,
  });
  const play = (...args: string[]) =>
    JSON.parse(run('run', 'battle.xml', '--until', '9', '--json', ...args).stdout);
  const plain = play('--mods', 'mods');
  const byId = play('--mods', 'mods', '--with', 'fast');
  expect([plain.mods, byId.mods]).toEqual([['fleet'], ['fleet', 'fast']]);
  expect(byId.hash).not.toBe(plain.hash);
  expect(play('--mods', 'mods/fleet', '--with', 'mods/fast')).toEqual(byId);
});

test.each([
  [1, 'show pickt', 'did you mean "picket"?'],
  [1, 'show dart --mods m', 'write core:dart or m:dart'],
  [1, 'show m:dart --mods m', '[invalid-value]'],
  [1, 'new m', 'not empty'],
  [1, 'new core', 'already has the id'],
  [1, 'pack m --out m.zip', 'not packed'],
  [1, 'pack . --out m.zip', 'no mod.xml'],
  [2, 'pack m --out m.tar', 'ends in .zip'],
  [2, 'pack m', '--out'],
])('exits with %i for: %s', (status, args, words) => {
  const { cwd, run } = project({ 'm/mod.xml': MANIFEST, 'm/a.xml': '<ship id="dart" cost="x"/>' });
  expect(run(...args.split(' '))).toEqual({ status, stdout: '', stderr: expect.stringContaining(words) });
  expect(existsSync(join(cwd, 'm.zip'))).toBe(false);
});
