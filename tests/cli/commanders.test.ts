import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sandtable } from '../support/cli';
import { folderWith } from '../support/folders';

const MOD = {
  'duel/mod.xml': '<mod id="duel"/>',
  'duel/hulls.xml': `<definitions>
    <weapon id="gun" damage="60" range="800" speed="900" reload="0.5"/><turret id="top" weapon="gun"/>
    <ship id="boat" cost="10"><section id="main" health="200"/><mount id="fore" turret="top"/></ship>
  </definitions>`,
  'duel/duel.xml': `<scenario name="Duel"><faction id="blue" player="true"/><faction id="red" commander="novice"/>
    <unit type="boat" faction="blue" x="0"/><unit type="boat" faction="red" x="700" heading="180"/></scenario>`,
};

function folder() {
  const cwd = folderWith(MOD);
  return { cwd, call: (line) => sandtable(line.split(' '), { cwd }) };
}

test('run appoints commanders, a save and the report keep them, and a study plays the same battle', () => {
  const { cwd, call } = folder();
  const terms = 'duel/duel.xml --commander Blue=Admiral --commander red=none';
  const ran = JSON.parse(call(`run ${terms} --seed 1 --json --save end.battle --report report.md`).stdout);
  expect(ran.factions.map(({ commander }) => commander)).toEqual(['admiral', 'none']);
  expect(readFileSync(join(cwd, 'report.md'), 'utf8')).toMatch(/blue\W* fought under an admiral/i);
  expect(call('run end.battle --commander red=novice')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--commander cannot change a battle that has begun'),
  });
  const studied = call(`balance ${terms} --runs 1 --json`).stdout;
  expect(JSON.parse(studied).study.series[0].runs[0].hash).toBe(ran.hash);
  writeFileSync(join(cwd, 'a.json'), studied);
  writeFileSync(join(cwd, 'b.json'), call('balance duel/duel.xml --runs 1 --first-seed 2 --json').stdout);
  expect(call('balance --merge a.json b.json').stderr).toContain(
    'b.json was played with other commanders (blue=none, red=novice) than a.json (blue=admiral, red=none)',
  );
});

test('a study of mirrored fleets repeats by its command', () => {
  const { call } = folder();
  const first = call(
    'balance --mods duel --mirror duel --points 20 --commander red=veteran --runs 2 --json',
  ).stdout;
  const { command, study } = JSON.parse(first);
  expect(study.series[0].runs[1]).toMatchObject({
    swapped: true,
    fielded: { 'blue duel:boat': 2, 'red duel:boat': 2 },
  });
  expect(call(`${command.replace('sandtable ', '')} --json`).stdout).toBe(first);
});

test.each([
  ['run duel/duel.xml --commander red=admirl', 'did you mean "admiral"?'],
  ['balance duel/duel.xml --commander rde=admiral', 'did you mean "red"?'],
  ['run duel/duel.xml --commander red=none --commander red=novice', 'red=none came before'],
])('%s is a wrong call', (line, advice) => {
  expect(folder().call(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(advice) });
});
