import { expect, test } from 'vitest';
import { Recording } from '../../core/replay/recording';
import { saveReplay } from '../../core/replay/replay-file';
import { Chronicler } from '../../core/report/chronicle/chronicler';
import { hashBattle } from '../../core/sim/save';
import { battleOf, unit } from '../support/battle';
import { sandtable } from '../support/cli';
import { folderWith } from '../support/folders';
import { altered } from '../support/stored';

/** A pilot who sits still for ten seconds, where the crew would have flown at the enemy. */
function recorded() {
  const recording = new Recording(
    new Chronicler(battleOf(unit('scout blue') + unit('buoy red', 3000)).battle),
  );
  recording.give({ type: 'seat', seat: 'pilot', unit: 0 });
  while (recording.tick < 300) recording.step();
  return recording;
}

const run = (name, text, ...options) =>
  sandtable(['run', name, '--json', ...options], { cwd: folderWith({ [name]: text }) });

test('run plays a replay as far as it goes, to its hash', () => {
  const recording = recorded();
  const { status, stdout } = run('a.replay', saveReplay(recording));
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    outcome: 'unfinished',
    ticks: 300,
    hash: hashBattle(recording.battle),
  });
});

test('run fails on a replay that goes another way, unless the rules have changed', () => {
  const text = altered(saveReplay(recorded()), { inputs: [] });
  expect(run('a.replay', text)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('should end on the hash'),
  });
  expect(run('a.replay', altered(text, { rules: 0 }))).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('other rules'),
  });
});

test("run hands a saved battle's seat back to the crew", () => {
  const { units } = JSON.parse(run('a.battle', recorded().chronicler.save(), '--until', '20').stdout);
  expect(units[0].x).toBeGreaterThan(100);
});
