import { expect, test } from 'vitest';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sandtable } from '../support/cli';
import { folderWith } from '../support/folders';

function inFolder() {
  const cwd = folderWith({});
  return Object.assign((line) => sandtable(line.split(' '), { cwd }).stdout, { cwd });
}

test('the win rates of four sides add up to at most 1, and every run has a winner or none', () => {
  const run = inFolder();
  run('skirmish --seed 70 --points 300 --sides 4 --out four.xml');
  const { factions, runs, draws } = JSON.parse(run('balance four.xml --runs 12 --json'));
  expect(factions.reduce((sum, { wins }) => sum + wins, draws)).toBe(runs);
  expect(draws).toBeLessThan(runs / 2);
});

test('the targets of later hunts do not jump away unharmed', () => {
  const run = inFolder();
  run('bounty --seed 11 --difficulty easy --hunts 3 --out hunt.xml');
  run('run hunt.xml --events events.jsonl');
  const events = readFileSync(join(run.cwd, 'events.jsonl'), 'utf8').trim().split('\n').map(JSON.parse);
  const arrivals = events.filter(({ type, unit }) => type === 'spawn' && unit.startsWith('target'));
  expect(arrivals).toHaveLength(3);
  for (const { unit, t } of arrivals) {
    const fate = events.find((event) => event.type === 'status' && event.unit === unit);
    const hasFought = events.some((event) => event.type === 'hit' && event.t > t && event.t < fate.t);
    expect(hasFought && fate.t - t > 10, `${unit} ${fate.status} after ${fate.t - t} s`).toBe(true);
  }
});
