// The files in formats/ stand for what users have stored. They are never edited: a new version adds its own.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { XML_FORMAT } from '../core/content/definitions/manifest';
import { SAVED_BATTLE } from '../core/formats/battle';
import { REPLAY } from '../core/formats/replay';
import { newestOf } from '../core/formats/stored';
import { STUDY } from '../core/formats/study';
import { Chronicler } from '../core/report/chronicle/chronicler';
import { sandtable } from './support/cli';
import { withTodaysColumns } from './support/stored';

const cwd = join(import.meta.dirname, 'formats');
const upTo = (newest) => Array.from({ length: newest }, (_, i) => i + 1);
const read = (name) => readFileSync(join(cwd, name), 'utf8');

function json(...args) {
  const { status, stdout, stderr } = sandtable([...args, '--json'], { cwd });
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** The convoy has sold its ore and collected a second core, whatever the rules make of the fight. */
function expectConvoyDone({ outcome, units, trade }) {
  expect(outcome).not.toBe('unfinished');
  expect(units.map(({ id }) => id)).toEqual(expect.arrayContaining(['warden', 'warden/bay-1', 'claw']));
  expect(trade.ledger).toMatchObject([
    { kind: 'sale', amount: 40 },
    { kind: 'pickup', amount: 1 },
  ]);
}

describe.each(upTo(XML_FORMAT))('XML of format %i', (format) => {
  const mods = `xml-${format}`;

  test('validates without a warning', () => {
    expect(json('validate', mods)).toMatchObject({ definitions: 25, diagnostics: [] });
  });

  test('merges as it did', () => {
    const { stdout } = sandtable(['--mods', mods, 'show', 'frozen:light-cutter'], { cwd });
    for (const part of ['tags="escort veteran"', 'armor="150"', 'speed="154"', 'id="top"'])
      expect(stdout).toContain(part);
    expect(stdout).not.toMatch(/id="tube"|style=/);
  });

  test('plays', () => {
    expectConvoyDone(json('run', `${mods}/frozen/scenarios/convoy.xml`));
  });
});

describe.each(upTo(newestOf(SAVED_BATTLE)))('a saved battle of format %i', (format) => {
  const file = `battle-${format}.battle`;

  test('opens whole', () => {
    const { snapshot, chronicle, xml, mods } = withTodaysColumns(read(file));
    expect(JSON.parse(Chronicler.resume(read(file)).save())).toMatchObject({
      snapshot,
      chronicle,
      xml,
      mods,
    });
  });

  test('goes on from the middle of a sale', () => {
    expectConvoyDone(json('run', file));
  });
});

test.each(upTo(newestOf(REPLAY)))('a replay of format %i plays to where it ended', (format) => {
  const file = `replay-${format}.replay`;
  const replay = JSON.parse(read(file));
  const { hash = replay.hash, snapshot } = replay.snapshots.at(-1).battle;
  const played = json('run', file);
  expect(played).toMatchObject({ hash, ticks: snapshot.ledger.tick });
  expect(played.units.map(({ x }) => x)).toEqual(snapshot.tables.units.x);
});

test.each(upTo(newestOf(STUDY)))('a study of format %i is read whole', (format) => {
  const file = `study-${format}.json`;
  const { study, ...figures } = JSON.parse(read(file));
  expect(json('balance', '--merge', file)).toMatchObject({
    ...figures,
    study: { ...study, format: newestOf(STUDY) },
  });
});
