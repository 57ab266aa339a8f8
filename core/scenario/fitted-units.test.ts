import { expect, test } from 'vitest';
import { battleOf, settingOf, SIDES, trigger, unit, viewOf } from '../../tests/support/battle';
import { check, mod } from '../../tests/support/content';
import { YARD } from '../../tests/support/fits';
import { completionsAt } from '../assist/complete';
import { fixesFor } from '../assist/fixes';
import { outlineOf } from '../assist/outline';
import { planRename } from '../assist/rename';
import { applyEdits, scan } from '../assist/scan';
import { shipOrFitEntry } from '../content/fits/designs';
import { trialOf } from '../figures/trial';
import { sweepables } from '../lab/sweep';
import { hashBattle, loadBattle, saveBattle } from '../sim/save';
import { step } from '../sim/step';
import { fullMessage } from '../xml/diagnostic';
import { checkScenario } from './checks';

const HEIRS = `<ship id="heir" extends="picket"/>
  <ship id="bare" extends="picket"><mount id="fore" remove="true"/><mount id="top" turret="flak-turret"/></ship>`;
const setting = settingOf(YARD + HEIRS);
const LANCE = '<mount id="fore" turret="lance-turret"/>';
const BUOY = unit('buoy red', 1800);

function problemsOf(blue) {
  return checkScenario(viewOf(`<scenario>${SIDES}${blue}${BUOY}</scenario>`, setting));
}

test.each([
  ['fit="lancer"', '', 'destroyed'],
  ['', LANCE, 'destroyed'],
  ['', '', 'active'],
  ['fit="lancer"', '<mount id="fore" role="offense"/>', 'destroyed'],
  ['fit="lancer"', '<mount id="fore" empty="true" role="offense"/>', 'active'],
])('a picket with %s %s leaves a far buoy %s', (attributes, mounts, status) => {
  const fight = battleOf(unit('picket blue', 0, 0, attributes, mounts) + BUOY, YARD).run(2);
  expect(fight.unit('red').status).toBe(status);
});

test('a spawned unit has its fit, and a save carries it', () => {
  const spawn = `<spawn>${unit('picket blue late', 0, 0, 'fit="lancer"')}</spawn>`;
  const fight = battleOf(
    unit('bastion blue', 0, 900) + unit('bastion red', 1800) + trigger('<time after="1"/>', spawn),
    YARD,
  ).run(0.5);
  const resumed = loadBattle(saveBattle(fight.battle));
  fight.run(3);
  while (resumed.state.tick < fight.battle.state.tick) step(resumed);
  expect(fight.stat('late', 'armor')).toBe(150);
  expect(hashBattle(resumed)).toBe(hashBattle(fight.battle));
});

test('a ship with a deck fights on with one gun swapped and another gone', () => {
  const crewed = `<ship id="crewed"><hull crew="4"/><mount id="a" turret="flak-turret"/><mount id="b" turret="flak-turret"/>
    <deck><row>A.B</row><post mark="A" mount="a" supplied="false"/><post mark="B" mount="b" supplied="false"/></deck></ship>`;
  const mounts = '<mount id="a" empty="true"/><mount id="b" turret="lance-turret"/>';
  const fight = battleOf(unit('crewed blue', 0, 0, '', mounts) + BUOY, YARD + crewed).run(2);
  expect(fight.unit('red').status).toBe('destroyed');
});

test.each([
  [unit('barge blue', 0, 0, 'fit="lancer"'), 'the fit "lancer" is for "picket", not for "barge"'],
  [unit('bare blue', 0, 0, 'fit="lancer"'), 'does not apply to "bare": the ship "bare" has no mount "fore"'],
  [
    unit('picket blue', 0, 0, '', '<mount id="fore" turret="siege-turret"/>'),
    'is large, but the mount "fore" is medium',
  ],
  [unit('picket blue', 0, 0, '', '<mount id="aft" turret="flak-turret"/>'), 'there is no mount "aft"'],
  [
    unit('picket blue', 0, 0, '', '<mount id="fore" turret="flak-turret" weapon="flak"/>'),
    'both a turret and a weapon',
  ],
  [unit('picket blue', 0, 0, '', '<mount id="fore" weapon="flak" empty="true"/>'), 'both empty and armed'],
  [
    unit('picket blue', 0, 0, '', `<mount id="fore" role="offense"/>${LANCE}`),
    'has another <mount> for "fore"',
  ],
])('%s is an error', (blue, message) => {
  expect(problemsOf(blue).map(fullMessage)).toEqual([expect.stringContaining(message)]);
});

test("an heir takes its parent's fit, and one click takes a wrong fit off", () => {
  expect(problemsOf(unit('heir blue', 0, 0, 'fit="lancer"'))).toEqual([]);
  const [{ fix }] = problemsOf(unit('barge blue', 0, 0, 'fit="lancer"'));
  expect(fix.apply().root.children[2].attributes.map(({ name }) => name)).not.toContain('fit');
});

test('a test fight has the fit, and a sweep offers only what a patch can set', () => {
  const { catalog } = setting;
  const { setup } = trialOf(catalog, { ship: shipOrFitEntry(catalog, 'test:lancer'), count: 1, seed: 1 });
  expect(setup.scenario.units.map(({ name, fit }) => [name, fit])).toEqual([
    ['Picket (Lancer)', 'test:lancer'],
    ['Dummy', undefined],
  ]);
  const paths = sweepables(setup).map(({ path }) => path);
  expect(paths).toContain('weapon/test:lance/damage');
  expect(paths.filter((path) => path.includes('lancer'))).toEqual([]);
});

test.each([
  ['<fit id="a" ship="picket"><mount id="|"/></fit>', ['fore']],
  [
    '<fit id="a" extends="lancer"><mount id="fore" turret="|"/></fit>',
    ['ray', 'flak-turret', 'lance-turret'],
  ],
  ['<upgrade id="a"><section id="|"/></upgrade>', ['main']],
  ['<faction id="a" roster="picket |"/>', expect.arrayContaining(['barge', 'lancer'])],
  ['<scenario><unit type="heir" fit="|"/></scenario>', ['lancer']],
  ['<scenario><unit type="barge" fit="|"/></scenario>', []],
])('%s is completed', (marked, labels) => {
  const outline = outlineOf(
    { mod: 'test', file: '/test/b.xml', text: marked.replace('|', '') },
    setting.catalog,
  );
  expect(completionsAt(outline, marked.indexOf('|')).options.map(({ label }) => label)).toEqual(labels);
});

test.each([
  ['lancer', 3],
  ['fore', 4],
])('renaming %s reaches its uses', (id, count) => {
  const texts = [
    `<definitions>${YARD}<faction id="navy" roster="picket lancer"/></definitions>`,
    `<scenario>${unit('picket blue', 0, 0, 'fit="lancer"', LANCE)}${unit('picket red', 0, 0, '', LANCE)}</scenario>`,
  ];
  const sources = texts.map((text, i) => ({ mod: 'test', file: `/test/${'ab'[i]}.xml`, text }));
  const { changes } = planRename(
    { sources, catalog: setting.catalog },
    'test',
    sources[0],
    texts[0].indexOf(`id="${id}"`) + 5,
    'zulu',
  );
  expect(
    changes
      .map(({ text, edits }) => applyEdits(text, edits))
      .join('')
      .match(/zulu/g),
  ).toHaveLength(count);
});

test('one click takes a swap that is too large off', () => {
  const [{ fix }] = problemsOf(unit('picket blue', 0, 0, '', '<mount id="fore" turret="siege-turret"/>'));
  expect(fix.apply().root.children[2].children).toEqual([]);
});

test.each([
  ['<fit id="a" ship="picket" upgrades="plating plating"/>', 'upgrades="plating"/>'],
  ['<fit id="a" ship="barge" upgrades="plating"/>', 'ship="barge"/>'],
  ['<fit id="a" ship="picket"><mount id="fore" turret="siege-turret"/></fit>', 'turret="test:flak-turret"/>'],
  [
    '<fit id="a" ship="picket"><mount id="fore" turret="flak-turret" weapon="flak"/></fit>',
    'turret="flak-turret"/>',
  ],
  ['<ship id="a"><mount id="top" weapon="siege" size="small"/></ship>', 'size="large"/>'],
])('%s has a quick fix', (xml, mended) => {
  const problemsIn = (text) =>
    check(mod('test', { 'a.xml': `<definitions>${YARD}</definitions>`, 'b.xml': text })).diagnostics;
  const [problem] = problemsIn(xml);
  const [{ edits }] = fixesFor(scan(xml), problem.column - 1, problem);
  expect(applyEdits(xml, edits)).toContain(mended);
  expect(problemsIn(applyEdits(xml, edits))).toEqual([]);
});
