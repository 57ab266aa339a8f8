import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { expect, test } from 'vitest';
import { BIN, isolated, sandtable } from '../support/cli';
import { folderWith } from '../support/folders';

const units = Array.from(
  { length: 2000 },
  (_, i) =>
    `<unit type="picket" faction="${i % 2 ? 'red' : 'blue'}" x="${(i % 50) * 300}" y="${Math.floor(i / 50) * 300}"/>`,
);
const FLEETS = `<scenario><requires mod="core"/><faction id="blue" player="true"/><faction id="red"/>${units.join('')}</scenario>`;

test('a kill during a save leaves the old file or the new one, whole', async () => {
  const cwd = folderWith({ 'fleets.xml': FLEETS });
  sandtable(['run', 'fleets.xml', '--until', '0', '--save', 'a.battle'], { cwd });
  const child = spawn(
    process.execPath,
    [BIN, 'run', 'a.battle', '--until', '0.1', '--save', 'a.battle'],
    isolated({ cwd }),
  );
  const watcher = watch(cwd, () => child.kill('SIGKILL'));
  await once(child, 'exit');
  watcher.close();
  const { status, stdout } = sandtable(['run', 'a.battle', '--until', '0', '--json'], { cwd });
  expect(status).toBe(0);
  expect([0, 3]).toContain(JSON.parse(stdout).ticks);
});
