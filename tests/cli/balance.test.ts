import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sandtable } from '../support/cli';
import { folderWith } from '../support/folders';

const MOD = {
  'mod.xml': '<mod id="duel"/>',
  'hulls.xml': `<definitions>
    <weapon id="gun" damage="20" range="800" speed="900" reload="0.5" spread="9"/><turret id="top" weapon="gun"/>
    <ship id="boat"><section id="main" health="300"/><mount id="fore" turret="top"/></ship>
    <ship id="heir" extends="boat"><section id="main" armor="0"/></ship>
    <ship id="other"><section id="main" health="300"/><mount id="fore" turret="top"/></ship>
  </definitions>`,
  'duel.xml': `<scenario name="Duel"><faction id="blue" player="true"/><faction id="red"/>
    <unit type="heir" faction="blue" x="0"/><unit id="foe" type="other" faction="red" x="700" heading="180"/>
    <unit type="boat" faction="red" x="90000" order="hold"/><objective><defeated unit="foe"/></objective></scenario>`,
};

function lab() {
  const cwd = folderWith(MOD);
  const balance = (line) => sandtable(['balance', ...line.split(' ')], { cwd });
  return { cwd, balance, json: (line) => JSON.parse(balance(`${line} --json`).stdout) };
}

test('the result does not depend on the jobs, parts merge exactly, and each run is the battle of its seed', () => {
  const { cwd, balance } = lab();
  const whole = balance('duel.xml --runs 9 --jobs 1 --json').stdout;
  expect(balance('duel.xml --runs 9 --jobs 3 --json').stdout).toBe(whole);
  writeFileSync(join(cwd, 'a.json'), balance('duel.xml --runs 4 --json').stdout);
  // As PowerShell redirects it.
  writeFileSync(
    join(cwd, 'b.json'),
    `\uFEFF${balance('duel.xml --runs 5 --first-seed 5 --json').stdout}`,
    'utf16le',
  );
  expect(balance('b.json a.json --merge --json').stdout).toBe(whole);
  const { runs, draws, factions, study } = JSON.parse(whole);
  expect(runs).toBe(draws + factions[0].wins + factions[1].wins);
  expect(study.series[0].runs[6].hash).toBe(
    JSON.parse(sandtable(['run', 'duel.xml', '--seed', '7', '--json'], { cwd }).stdout).hash,
  );
  expect(balance('duel.xml --runs 4 --against a.json').stdout).toContain('All 4 runs went exactly as before');
});

test('a sweep changes the value as an edit would, for heirs too', () => {
  const { cwd, json } = lab();
  const { series } = json(
    'duel.xml --runs 4 --sweep ship/boat/section:main/health=10..9000:2 --report r.html --csv r.csv',
  );
  expect(series.map(({ value, factions }) => [value, factions[0].rate])).toEqual([
    [10, 0],
    [9000, 1],
  ]);
  expect(readFileSync(join(cwd, 'r.html'), 'utf8')).toContain(
    'Win rate by ship/duel:boat/section:main/health',
  );
  expect(readFileSync(join(cwd, 'r.csv'), 'utf8').trim().split('\n')).toHaveLength(9);
});

test.each([
  ['duel.xml --runs 4 --expect blue=0..1', 0, ''],
  ['duel.xml --runs 4 --expect blue=0.01..0.02', 1, 'is expected to win 1.0% to 2.0%'],
  ['duel.xml --expect bleu=0..1', 2, 'did you mean "blue"'],
  ['duel.xml --expect blue=40..60', 2, 'from 0 to 1'],
  ['duel.xml --sweep weapon/gun/damage=-5..5', 1, 'must be from 0'],
  ['duel.xml --csv duel.xml', 2, 'would be overwritten'],
  ['duel.xml --merge', 1, 'duel.xml: this is not a whole study'],
  ['--matchup boat,other --mods . --runs 2', 0, ''],
])('balance %s exits with %i', (line, status, message) => {
  expect(lab().balance(line)).toMatchObject({ status, stderr: expect.stringContaining(message) });
});
