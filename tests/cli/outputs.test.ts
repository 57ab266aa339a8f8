import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { BIN, isolated, sandtable } from '../support/cli';
import { folderWith } from '../support/folders';
import { zipOf } from '../support/zip';

const FILES = {
  's.xml': `<scenario time-limit="2"><requires mod="core"/><faction id="blue" player="true"/><faction id="red"/>
    <unit type="picket" faction="blue" x="0" y="0"/><unit type="picket" faction="red" x="900" y="0"/></scenario>`,
  'mod/mod.xml': '<mod id="raiders"/>',
  'mod/ships.xml': '<ship id="scout"/>',
  'README.md': '# Raiders\n\n**Fast ships**\n\n## Installing\n',
  'index.html': '<!doctype html>\n<title>Raiders</title>',
  'prices.csv': 'ship,price\nscout,5\n',
  'photos.zip': zipOf({ 'holiday.txt': 'Sunny' }),
  'other.zip': zipOf({ 'mod.xml': '<mod id="other"/>' }),
  'dat/ships/a.xml': '<ship name="A"><class>Fighter</class></ship>',
};

function workspace(more = {}) {
  const cwd = folderWith({ ...FILES, ...more });
  return {
    cwd,
    run: (line, env = {}) => sandtable(line.split(' '), { cwd, env }),
    read: (file) => readFileSync(join(cwd, file)),
  };
}

test.each([
  ['run s.xml --save', 'mod/ships.xml'],
  ['run s.xml --events', 'mod/ships.xml'],
  ['run s.xml --report', 'README.md'],
  ['run s.xml --report', 'index.html'],
  ['balance s.xml --runs 1 --csv', 'prices.csv'],
  ['balance s.xml --runs 1 --report', 'index.html'],
  ['pack mod --out', 'photos.zip'],
  ['pack mod --out', 'other.zip'],
  ['skirmish --points 500 --out', 's.xml'],
])('%s replaces %s only when forced, and then replaces its own output', (command, file) => {
  const { run, read } = workspace();
  const before = read(file);
  const refused = run(`${command} ${file}`);
  expect(refused).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('--force') });
  expect(read(file)).toEqual(before);
  expect(run(`${command} ${file} --force`).status).toBe(0);
  expect(read(file)).not.toEqual(before);
  expect(run(`${command} ${file}`).status).toBe(0);
});

test('an output takes an empty file, and never an input or another kind of output', () => {
  const { run } = workspace({ empty: '' });
  expect(run('run s.xml --events empty').status).toBe(0);
  expect(run('run s.xml --save empty').stderr).toContain('is not a saved battle');
  expect(run('run s.xml --save s.xml --force').stderr).toContain('named twice');
});

test.each([
  ['bounty --out b.xml', 'b.xml'],
  ['import naev dat --out naev', 'naev/ships/a.xml'],
])('%s can be run twice, until its output is edited', (command, file) => {
  const { cwd, run, read } = workspace();
  expect([run(command).status, run(command).status]).toEqual([0, 0]);
  const edited = `${read(file).toString()}<!-- Mine -->`;
  writeFileSync(join(cwd, file), edited);
  expect(run(command).status).not.toBe(0);
  expect(read(file).toString()).toBe(edited);
  expect(run(`${command} --force`).status).toBe(0);
  expect(read(file).toString()).not.toContain('Mine');
});

/** Kills the program where it would first rename something into place. */
const KILLER = `const fs = require('node:fs');
  fs.rename = fs.promises.rename = () => process.kill(process.pid, 'SIGKILL');
  require('node:module').syncBuiltinESMExports();`;
const KILLED = { NODE_OPTIONS: '--require ./killer.cjs' };

test('what a killed pack leaves is cleared by the next, and not shipped', () => {
  const { cwd, run, read } = workspace({ 'killer.cjs': KILLER });
  expect(run('pack mod --out mod/a.zip', KILLED).status).not.toBe(0);
  expect(readdirSync(join(cwd, 'mod')).length).toBeGreaterThan(2);
  expect(run('pack mod --out mod/a.zip').status).toBe(0);
  expect(Object.keys(unzipSync(read('mod/a.zip')))).toEqual(['mod.xml', 'ships.xml']);
  expect(readdirSync(join(cwd, 'mod'))).toEqual(['a.zip', 'mod.xml', 'ships.xml']);
});

test('what a killed import leaves is cleared by the next', () => {
  const { cwd } = workspace({ 'killer.cjs': KILLER });
  const out = folderWith();
  const convert = (env = {}) => sandtable(['import', 'naev', 'dat', '--out', out], { cwd, env });
  expect(convert(KILLED).status).not.toBe(0);
  expect(readdirSync(out)).toContainEqual(expect.stringMatching(/^\./));
  expect(convert().status).toBe(0);
  expect(readdirSync(out)).toEqual(['import-notes.txt', 'mod.xml', 'ships', 'weapons.xml']);
});

test.skipIf(!existsSync('/dev/full'))('a full disk under standard output is told in one line', () => {
  const { cwd } = workspace();
  const full = openSync('/dev/full', 'w');
  const { status, stderr } = spawnSync(process.execPath, [BIN, 'run', 's.xml', '--save', 'a.battle'], {
    ...isolated({ cwd }),
    stdio: ['ignore', full, 'pipe'],
    encoding: 'utf8',
  });
  closeSync(full);
  expect([status, stderr]).toEqual([1, 'sandtable: cannot write standard output: the disk is full\n']);
  expect(existsSync(join(cwd, 'a.battle'))).toBe(true);
});

test('closed pipes do not keep a command from its work', async () => {
  const { cwd } = workspace({ 'mod/guns.xml': '<weapon id="unused"/>' });
  const child = spawn(process.execPath, [BIN, 'pack', 'mod', '--out', 'a.zip'], isolated({ cwd }));
  child.stdout.destroy();
  child.stderr.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(existsSync(join(cwd, 'a.zip'))).toBe(true);
});
