import { describe, expect, it } from 'vitest';
import { battleIn, battleOf, trigger, unit, viewOf, watch } from '../../tests/support/battle';
import { catalogOf, mod } from '../../tests/support/content';
import { pinOf } from '../../tests/support/golden';
import { BadFile } from '../formats/stored';
import { hashBattle, isSavedBattle, loadBattle, saveBattle } from './save';
import { step } from './step';

const DEFINITIONS = `
  <weapon id="shot" damage="6" pellets="3" spread="6" range="700" speed="700" reload="0.7"/>
  <weapon id="lance" kind="beam" damage="40" range="800" reload="1.5" accuracy="0.7" ammo="12"/>
  <turret id="flak" weapon="shot" barrels="2" turn-rate="100" role="defense"/>
  <turret id="heavy" weapon="lance" turn-rate="40" role="offense" priority="frigate"/>
  <ship id="dart" class="fighter">
    <engine speed="200" acceleration="120" turn-rate="150"/><section health="200"/><mount id="nose" weapon="shot" x="5"/>
  </ship>
  <ship id="guard" class="frigate">
    <section id="fore" health="300" armor="80"/><section id="aft" health="200" vital="false"/>
    <mount id="top" turret="flak" section="aft"/><mount id="side" turret="heavy" y="10" facing="90" arc="200"/>
  </ship>
  <base id="keep"><section health="900"/><mount id="gun" turret="heavy"/></base>`;

const SPAWN_SECONDS = 8;
const SCENARIO = [
  unit('keep blue keep', -900),
  unit('guard blue b1', -400, 100),
  unit('dart blue b2', -400, -200, 'target="claw"'),
  unit('guard red r1', 900, 0, 'heading="180"', '<damage section="fore" amount="30"/>'),
  unit('dart red r2', 900, 300, 'heading="180"'),
  '<prop type="rock" x="250" y="60" heading="30"/>',
  trigger(
    `<time after="${SPAWN_SECONDS}"/>`,
    `<spawn id="pack" watch="true">${unit('dart red claw', 600, -700)}</spawn>`,
  ),
  '<objective><destroyed/><defeated faction="red"/></objective>',
].join('');

const golden = (seed = 7, definitions = DEFINITIONS) =>
  battleOf(SCENARIO, definitions, { root: `seed="${seed}"` });
const finalHash = (fight) => hashBattle(fight.run().battle);
const resume = (fight) => watch(loadBattle(saveBattle(fight.battle)));

describe('determinism', () => {
  it('plays the golden battle as it is pinned', async () => {
    const fight = golden().run();
    await expect(pinOf(fight)).toMatchFileSnapshot('pins/ambush.txt');
    expect(fight.events('status').length).toBeGreaterThan(2);
  });

  it('plays another seed differently', () => {
    expect(golden(8).run(10).events('hit')).not.toEqual(golden(7).run(10).events('hit'));
  });

  it('is not disturbed by another battle in the process, or by having no listener', () => {
    const alone = finalHash(golden());
    const [fight, other] = [golden(), golden(8)];
    fight.battle.events = undefined;
    fight.run(Infinity, () => step(other.battle));
    expect(hashBattle(fight.battle)).toBe(alone);
  });

  it('hashes every column of every table', () => {
    const { battle } = golden();
    while (battle.shots.count === 0) step(battle);
    const before = hashBattle(battle);
    for (const table of [battle.units, battle.mounts, battle.sections, battle.shots]) {
      for (const [name, column] of Object.entries(table).filter(([key]) => key !== 'count')) {
        const old = column[0];
        column[0]++;
        expect(hashBattle(battle), name).not.toBe(before);
        column[0] = old;
      }
    }
  });
});

describe('a restored battle', () => {
  it.each([0, 9.1])('saved at %d s matches the original on every later tick', (seconds) => {
    const original = golden().run(seconds);
    const restored = resume(original);
    expect(restored.battle.shots.count > 0).toBe(seconds > 0);
    original.battle.events = [];
    original.run(Infinity, () => {
      step(restored.battle);
      expect(hashBattle(restored.battle)).toBe(hashBattle(original.battle));
    });
    expect(JSON.stringify(restored.battle.events)).toBe(JSON.stringify(original.battle.events));
  });

  it.each([-1, 0, 1])('saved %i ticks from a spawn and loaded ten times has one spawn', (ticks) => {
    let fight = golden().run(SPAWN_SECONDS + ticks / 30);
    for (let load = 0; load < 10; load++) fight = resume(fight);
    expect(finalHash(fight)).toBe(finalHash(golden()));
    expect(fight.battle.state.roster.filter(({ origin }) => origin === 'claw')).toHaveLength(1);
  });

  it('plays on the saved definitions after the mod has changed', () => {
    const saved = saveBattle(golden().run(5).battle);
    const changed = finalHash(golden(7, DEFINITIONS.replace('damage="40"', 'damage="400"')));
    const resumed = watch(loadBattle(saved));
    expect(finalHash(resumed)).toBe(finalHash(golden()));
    expect(finalHash(resumed)).not.toBe(changed);
    expect(resumed.battle.mods.map(({ id }) => id)).toEqual(['test']);
  });

  it('keeps its result', () => {
    const fight = golden().run();
    expect(resume(fight).run().ending()).toEqual(fight.ending());
  });
});

describe('a save that cannot be resumed', () => {
  const saved = saveBattle(golden().run(5).battle);

  it.each([
    ['empty', '', /cut short/],
    ['cut short', saved.slice(0, saved.length / 2), /cut short/],
    ['a scenario', '<scenario/>', /another kind of file/],
    ['other JSON', '{"name":"sandtable"}', /not a saved battle/],
    ['null', 'null', /not a saved battle/],
    ['changed in a number', saved.replace('"tick":150', '"tick":151'), /damaged/],
    ['changed in its mods', saved.replace('"id":"test"', '"id":"tesu"'), /damaged/],
    ['changed in its rules', saved.replace(/"rules":\d+/, '"rules":0'), /damaged/],
    ['without a column', saved.replace('"cooldown"', '"cooldowm"'), /damaged/],
    ['without its hash', saved.replace('"hash"', '"hush"'), /damaged/],
    ['newer', saved.replace(/"format":\d+/, '"format":99'), /format 99.*update/],
    ['newer and laid out otherwise', '{"kind":"sandtable-battle","format":99}', /format 99.*update/],
  ])('is refused when it is %s', (_, text, message) => {
    expect(() => loadBattle(text)).toThrow(BadFile);
    expect(() => loadBattle(text)).toThrow(message);
  });
});

it('hashes a picture alike however its name is spelt', () => {
  const hashWith = (name) => {
    const files = {
      'a.xml': `<definitions><ship id="s"><hull image="${name}"/></ship></definitions>`,
      [name]: '',
    };
    const xml = `<scenario spectate="true"><faction id="blue"/>${unit('s blue')}</scenario>`;
    return hashBattle(battleIn(viewOf(xml, { catalog: catalogOf(mod('test', files)), home: 'test' })).battle);
  };
  expect(hashWith('Art/Épée.SVG'.normalize('NFD'))).toBe(hashWith('art/épée.svg'));
  expect(hashWith('art/epee.svg')).not.toBe(hashWith('art/épée.svg'));
});

it('tells a save from a scenario by its name or its start', () => {
  expect(isSavedBattle('a.BATTLE', '')).toBe(true);
  expect(isSavedBattle('a.xml', ' {')).toBe(true);
  expect(isSavedBattle('a.xml', '<scenario/>')).toBe(false);
});
