import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, isolated, sandtable } from '../support/cli';
import { folderWith } from '../support/folders';

const DUEL = `<scenario name="Duel &lt;script&gt; é" format="1" seed="3">
  <faction id="blue" player="true" credits="50"/>
  <faction id="red"/>
  <unit id="hunter" type="gunboat" faction="blue" x="0" y="0"/>
  <unit id="prey" type="barge" faction="red" x="600" y="0"/>
</scenario>`;

const MOD = {
  'mod.xml': '<mod id="duel" name="Duel" version="1.0.0" format="1"/>',
  'hulls.xml': `<definitions>
    <weapon id="gun" kind="bullet" damage="10" range="1000" speed="900" reload="0.5" spread="4"/>
    <turret id="top" weapon="gun"/>
    <ship id="gunboat" class="corvette">
      <hull radius="30"/><engine speed="140"/><section id="main" health="500"/><mount id="fore" turret="top"/>
    </ship>
    <station id="barge"><hull radius="40"/><section id="main" health="200"/></station>
  </definitions>`,
  'duel.xml': DUEL,
};

function duel(files = {}) {
  const cwd = folderWith({ ...MOD, ...files });
  const run = (...args: string[]) => sandtable(['run', ...args], { cwd });
  const play = (...args: string[]) => {
    const { status, stdout, stderr } = run(...args, '--json');
    expect(status, stderr).toBe(0);
    return JSON.parse(stdout);
  };
  return { cwd, run, play, read: (name: string) => readFileSync(join(cwd, name), 'utf8') };
}

test('--json has the fields that scripts rely on', () => {
  const result = duel().play('duel.xml');
  const place = { x: expect.any(Number), y: expect.any(Number) };
  expect(result).toMatchObject({
    outcome: 'victory',
    winner: 'blue',
    winners: ['blue'],
    hash: expect.stringMatching(/^[0-9a-f]{16,}$/),
    mods: ['duel'],
    units: [
      { id: 'hunter', type: 'gunboat', faction: 'blue', status: 'active', ...place },
      { id: 'prey', type: 'barge', faction: 'red', status: 'destroyed', ...place },
    ],
    factions: [
      { id: 'blue', credits: 50 },
      { id: 'red', credits: 0 },
    ],
  });
  expect(result.seconds).toBeCloseTo(result.ticks / 30, 2);
});

test("--seed takes the place of the scenario's seed", () => {
  const { play } = duel();
  const { hash } = play('duel.xml');
  expect(play('duel.xml', '--seed', '3').hash).toBe(hash);
  const other = play('duel.xml', '--seed', '0');
  expect(other.seed).toBe(0);
  expect(other.hash).not.toBe(hash);
});

test('a battle saved halfway ends on the same hash and events, though its mod has changed', () => {
  const { play, read, cwd } = duel();
  const whole = play('duel.xml', '--events', 'whole.jsonl');
  const half = play('duel.xml', '--until', '4', '--save', 'half.battle', '--events', 'first.jsonl');
  expect(half).toMatchObject({ outcome: 'unfinished', winner: null, seconds: 4, ticks: 120 });
  writeFileSync(join(cwd, 'hulls.xml'), '<definitions/>');
  expect(play('half.battle', '--events', 'second.jsonl', '--save', 'half.battle')).toEqual(whole);
  expect(read('first.jsonl') + read('second.jsonl')).toBe(read('whole.jsonl'));
  expect(play('half.battle')).toEqual(whole);
});

test('--events accounts for the battle, in order', () => {
  const { play, read } = duel();
  const { seconds } = play('duel.xml', '--events', 'out/events.jsonl');
  const lines = read('out/events.jsonl').trimEnd().split('\n');
  const events = lines.map((line) => JSON.parse(line));
  const ofType = (wanted: string) => events.filter(({ type }) => type === wanted);
  expect(events).toEqual(events.toSorted((a, b) => a.t - b.t));
  expect(ofType('target')[0]).toMatchObject({ unit: 'hunter', target: 'prey' });
  expect(ofType('fire')[0]).toMatchObject({ unit: 'hunter', mount: 'fore', weapon: 'gun' });
  expect(ofType('hit').reduce((sum, { damage }) => sum + damage, 0)).toBe(200);
  expect(ofType('status')).toMatchObject([{ unit: 'prey', status: 'destroyed', by: 'hunter' }]);
  expect(events.at(-1)).toMatchObject({ type: 'end', outcome: 'victory', winner: 'blue' });
  expect(events.at(-1).t).toBeCloseTo(seconds, 1);
});

test.each(['report.md', 'report.HTML'])('--report %s has the result, and keeps names as text', (name) => {
  const { run, read } = duel();
  const [, hash] = /^Hash (\w+)$/m.exec(run('duel.xml', '--report', name).stdout);
  expect(read(name)).toContain(hash);
  expect(read(name)).toContain('Duel &lt;script&gt; é');
  expect(read(name)).not.toContain('<script>');
});

test('a scenario saved as UTF-16 with CRLF plays the same', () => {
  const { play } = duel({ 'wide.xml': Buffer.from(`\ufeff${DUEL.replaceAll('\n', '\r\n')}`, 'utf16le') });
  expect(play('wide.xml')).toEqual(play('duel.xml'));
});

test.each([
  [1, 'typo.xml', /typo\.xml:5:\d+: error: .*brage/],
  [1, 'cut.xml', /cut\.xml:\d+:\d+: error/],
  [1, 'cut.battle', /cut\.battle: .*cut short/],
  [1, 'duel.xml --events mod.xml/events.jsonl', /cannot write .*part of its path is not a folder/],
  [2, 'gone.xml', /gone\.xml: there is no such file/],
  [2, 'duel.xml --seed 1.5', /whole number/],
  [2, 'duel.xml --report out.pdf', /\.md or \.html/],
  [2, 'duel.xml --save ./duel.xml', /would be overwritten/],
  [2, 'cut.battle --seed 1', /battle that has begun/],
])('exits with %i for: run %s', (status, args, message) => {
  const { run, read } = duel({
    ...(args === 'typo.xml' && { 'typo.xml': DUEL.replace('barge', 'brage') }),
    ...(args === 'cut.xml' && { 'cut.xml': DUEL.slice(0, -20) }),
    'cut.battle': '{"kind":',
  });
  expect(run(...args.split(' '))).toEqual({ status, stdout: '', stderr: expect.stringMatching(message) });
  expect(read('duel.xml')).toBe(DUEL);
});

test.skipIf(process.platform === 'win32')('a save that runs out of room leaves the old file whole', () => {
  const { cwd, read } = duel({ 'old.battle': 'old' });
  const before = readdirSync(cwd);
  // With its signal ignored, a limit on file size cuts a write short just as a full disk does.
  const node = [process.execPath, '--import', 'data:text/javascript,process.on("SIGXFSZ",()=>{})'];
  const command = [...node, BIN, 'run', 'duel.xml', '--save', 'old.battle', '--force'];
  const { status, stderr } = spawnSync(
    'sh',
    ['-c', 'ulimit -f 1; exec "$@"', 'sh', ...command],
    isolated({ cwd }),
  );
  expect(String(stderr)).toContain('cannot write old.battle');
  expect(status).toBe(1);
  expect(read('old.battle')).toBe('old');
  expect(readdirSync(cwd)).toEqual(before);
});
