import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { battleOf, ordered, ship, trigger, unit } from '../../../tests/support/battle';
import { playRun } from '../../lab/run';
import { step } from '../step';

const factions = (...lines) => ({
  sides: lines.map((each) => `<faction ${each} accepts-surrender="false"/>`).join(''),
});
const THREE = factions('id="blue" player="true"', 'id="red"', 'id="green"');
const SLOW =
  '<weapon id="slow" kind="beam" damage="10" range="1000"/><turret id="slow" weapon="slow" turn-rate="3600"/><station id="fort"><section health="500"/><mount id="gun" turret="slow"/></station>';
/** Red kills blue at once, and needs ten seconds for green. */
const MELEE =
  unit('buoy blue', -500) + unit('tower red') + unit('fort red keep', 5000) + unit('buoy green', 5500);

it('an enemy whose last ship fails an objective by getting away has won', () => {
  const runner = ordered('scout red runner', 9000, 0, '<flee/>');
  const hunt = `${unit('bastion blue')}${runner}<objective><destroyed unit="runner"/></objective>`;
  expect(battleOf(hunt).run().ending()).toMatchObject({ outcome: 'defeat', winners: ['red'] });
});

describe("when the player's side is out and its enemies fight each other", () => {
  it('crews play on until one side is left', () => {
    const ending = battleOf(MELEE, SLOW, THREE).run().ending();
    expect(ending).toMatchObject({ outcome: 'defeat', winners: ['red'] });
    expect(ending.seconds).toBeGreaterThan(8);
  });

  it('a player in control is told at once, and nobody has won', () => {
    const fight = battleOf(MELEE, SLOW, THREE);
    step(fight.battle, [{ type: 'seat', seat: 'command' }]);
    expect(fight.run(2).ending()).toMatchObject({ outcome: 'defeat', winners: [] });
  });

  it('it is still a defeat when the others cannot finish', () => {
    const apart = unit('buoy blue', -500) + unit('tower red') + unit('buoy green', 5500);
    expect(battleOf(apart, '', THREE).run().ending()).toMatchObject({ outcome: 'defeat', winners: [] });
  });

  it('a lost command ship makes the rest of it surrender, as for any faction', () => {
    const sides = factions('id="blue" player="true" command="blue"', 'id="red"', 'id="green"');
    const fight = battleOf(MELEE + unit('tower blue rest', 0, 9000), SLOW, sides).run();
    expect(fight.ending()).toMatchObject({ winners: ['red'], reason: "The player's command ship is lost." });
    expect(fight.unit('rest').status).toBe('surrendered');
  });
});

describe('sides that are at peace without being allies', () => {
  const peace = '<relation between="blue green" stance="neutral"/>';
  const field = unit('tower blue') + unit('buoy red', 500) + unit('buoy green', 9000);

  it("do not share the player's win", () => {
    expect(
      battleOf(peace + field, '', THREE)
        .run()
        .ending().winners,
    ).toEqual(['blue']);
  });

  it('draw when there is no player', () => {
    const ending = battleOf(peace + field, '', factions('id="blue"', 'id="red"', 'id="green"'))
      .run()
      .ending();
    expect(ending).toMatchObject({ outcome: 'draw', winners: [] });
  });

  it('leave the win to the one that had an enemy', () => {
    const aside = `${peace}<relation between="red green" stance="neutral"/>`;
    const ending = battleOf(aside + field, '', factions('id="blue"', 'id="red"', 'id="green"'))
      .run()
      .ending();
    expect(ending).toMatchObject({ outcome: 'victory', winners: ['blue'] });
  });
});

it('over random battles of two to four sides, the winners are allies, so the rates add up to at most 1', () => {
  const raider = `${SLOW}${ship('raider', '<section health="60"/><mount id="gun" turret="slow"/>')}`;
  const faction = fc.record({ team: fc.nat(3), ships: fc.integer({ min: 1, max: 3 }), isLed: fc.boolean() });
  const logic = fc.constantFrom(
    '',
    '<objective><defeated faction="f1"/></objective>',
    '<objective><fail-when><destroyed unit="f0-0"/></fail-when></objective>',
    trigger('<time after="5"/>', '<end outcome="defeat"/>'),
    trigger('<time after="5"/>', '<end outcome="victory"/>'),
    trigger('<time after="3"/>', '<change-relation between="f0 f1" stance="neutral"/>'),
  );
  let decided = 0;
  fc.assert(
    fc.property(
      fc.array(faction, { minLength: 2, maxLength: 5 }),
      fc.boolean(),
      logic,
      (list, hasPlayer, extra) => {
        const teams = list.map(({ team }, i) => (i < 2 ? i : team));
        const sides = factions(
          ...list.map(
            ({ isLed }, i) =>
              `id="f${i}" team="t${teams[i]}" player="${hasPlayer && i === 0}" ${isLed ? `command="f${i}-0"` : ''}`,
          ),
        );
        const fleets = list.flatMap(({ ships }, i) =>
          Array.from({ length: ships }, (_, n) =>
            unit(`raider f${i} f${i}-${n}`, i * 500, (i % 2) * 600 + n * 100),
          ),
        );
        const { setup } = battleOf(fleets.join('') + extra, raider, sides).battle;
        const runs = [1, 2, 3].map((seed) => playRun({ ...setup, scenario: { ...setup.scenario, seed } }));
        const winning = runs.map(({ winners }) => new Set(winners.map((id) => teams[id.slice(1)])));
        for (const won of winning) expect(won.size).toBeLessThanOrEqual(1);
        const wins = [...new Set(teams)].map((team) => winning.filter((won) => won.has(team)).length);
        expect(wins.reduce((a, b) => a + b)).toBeLessThanOrEqual(runs.length);
        decided += winning.filter((won) => won.size === 1).length;
      },
    ),
    { seed: 15, numRuns: 80 },
  );
  expect(decided).toBeGreaterThan(120);
});
