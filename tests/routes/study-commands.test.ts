import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { studyJson, studyText } from '../../core/lab/forms';
import { BIN, isolated } from '../support/cli';
import { DUEL_XML, installed } from '../support/duel-mods';
import { folderWith } from '../support/folders';
import { hostWith } from './host';
import { studyOf } from './study';

/** Types a study's command into a shell on an account that has no mods. */
function repeated(study) {
  const cwd = folderWith();
  const script = `sandtable() { "$NODE" "$BIN" "$@"; }; ${studyJson(study).command} --json`;
  const options = isolated({ cwd, env: { NODE: process.execPath, BIN } });
  const { stdout, stderr } = spawnSync('sh', ['-c', script], { ...options, encoding: 'utf8' });
  expect([stderr, existsSync(join(cwd, 'touched'))]).toEqual(['', false]);
  return JSON.parse(stdout).study;
}

const figuresOf = ({ series, mods, fingerprint }) => ({ series, mods, fingerprint });
const winsOfBlue = (study) => studyJson(study).factions[0].wins;
const onPosix = test.skipIf(process.platform === 'win32');

onPosix(
  "a study names its mods, and its command gives the same figures whatever the file's name",
  async () => {
    const name = `it's $(touch touched) "a" duel; *.xml`;
    const host = hostWith({ ...installed('duel', 'tweak'), [`mods/duel/${name}`]: DUEL_XML });
    const scenario = { file: join(host.mods, 'duel', name), xml: DUEL_XML };
    const study = await studyOf(host, { scenario, firstSeed: 7, swapSides: true });
    expect(winsOfBlue(study)).toBe(0);
    expect(studyText(study)).toMatch(/^Mods: duel 1.0.0, core \S+, tweak 2.0.0$/m);
    expect(figuresOf(repeated(study))).toEqual(figuresOf(study));
  },
);

onPosix('an enabled mod with an error is left out whole, and named', async () => {
  const host = hostWith(installed('duel', 'torn'));
  const study = await studyOf(host, { scenario: { file: join(host.mods, 'duel/duel.xml'), xml: DUEL_XML } });
  expect(winsOfBlue(study)).toBe(6);
  expect(studyText(study)).toContain('Mods left out for their errors: torn.');
  expect(figuresOf(repeated(study))).toEqual(figuresOf(study));
});

onPosix(
  'the command of a sweep repeats edits that are not saved, with the mods in the same order',
  async () => {
    const host = hostWith(installed('duel', 'tweak'));
    const xml = DUEL_XML.replace('x="700"', 'x="650"').replace('<faction', '<requires mod="core"/><faction');
    const sweep = { value: 'weapon/duel:gun/reload', from: 0.25, to: 1.125, steps: 2 };
    const study = await studyOf(host, {
      scenario: { file: join(host.mods, 'duel/duel.xml'), xml },
      sweep,
      runs: 2,
    });
    expect(figuresOf(repeated(study))).toEqual(figuresOf(study));
  },
);

onPosix("so does a matchup's, whose types may come from a mod that is disabled", async () => {
  const host = hostWith({ ...installed('duel'), 'mods.json': '{"order":[],"disabled":["duel"]}' });
  const study = await studyOf(host, { matchup: { ships: ['core:dart', 'duel:foe'], points: 100 }, runs: 2 });
  expect(figuresOf(repeated(study))).toEqual(figuresOf(study));
});
