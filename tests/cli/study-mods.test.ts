import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sandtable } from '../support/cli';
import { DUEL_XML, installed } from '../support/duel-mods';
import { folderWith } from '../support/folders';

function homeWith(files) {
  const cwd = folderWith(files);
  const run = (line) => sandtable(line.split(' '), { cwd, env: { SANDTABLE_HOME: cwd } });
  return { cwd, run, read: (name) => readFileSync(join(cwd, name), 'utf8') };
}

test('a scenario and a matchup both leave enabled mods alone, and every form names the mods and the command', () => {
  const { run, read } = homeWith(installed('duel', 'tweak'));
  const modsOf = (line) => JSON.parse(run(`balance ${line} --runs 1 --json`).stdout).mods;
  expect(modsOf('--matchup hero,foe')).toEqual(['duel']);
  expect(modsOf('--matchup hero,foe --with tweak')).toEqual(['duel', 'tweak']);

  const command = 'balance mods/duel/duel.xml --with tweak --runs 2 --first-seed 3';
  const { stdout } = run(`${command} --csv runs.csv --report page.html`);
  for (const form of [stdout, read('runs.csv'), read('page.html')]) {
    expect(form).toContain('duel 1.0.0, tweak 2.0.0');
    expect(form).toContain(`sandtable ${command}`);
  }
});

test('a mod with an error stops every command that names it, and is left out where it is only enabled', () => {
  const { run } = homeWith(installed('duel', 'torn'));
  for (const line of ['balance --matchup duel:hero,duel:foe --runs 1', 'skirmish --points 500 --out a.xml'])
    expect(run(`${line} --with torn`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('torn.xml:1'),
    });
  expect(run('bounty --out b.xml')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('The mod torn has errors, and is left out.'),
  });
});

test('--against takes a study of the same scenario, edited or copied, and of no other', () => {
  const moved = DUEL_XML.replace('700', '600');
  const { run, cwd } = homeWith({
    ...installed('duel'),
    'mods/duel/copy.xml': moved,
    'mods/duel/raid.xml': moved.replace('Duel', 'Raid'),
  });
  writeFileSync(join(cwd, 'before.json'), run('balance mods/duel/duel.xml --runs 2 --json').stdout);
  const against = (name) => run(`balance mods/duel/${name} --runs 2 --against before.json`);
  expect(against('copy.xml').stdout).toContain('On the same 2 seeds');
  expect(against('raid.xml')).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('is of another scenario, "Duel" (duel/duel.xml)'),
  });
});

test('a study of format 1 is a baseline for its own scenario only, and the other rules are named', () => {
  const cwd = join(import.meta.dirname, '../formats');
  const against = (file) => sandtable(['balance', file, '--runs', '2', '--against', 'study-1.json'], { cwd });
  expect(against('xml-1/frozen/scenarios/convoy.xml').stdout).toMatch(
    /played under rules version 1, and this one under \d+.*\nOn the same 2 seeds/,
  );
  expect(against('../../mods/core/scenarios/the-narrows.xml').stderr).toContain('of another scenario');
});
