// The battle screen, the debrief and the report tell of the same battle in the same words and numbers.
import { describe, expect, it } from 'vitest';
import { battleOf, lasting, ship, SIDES, trigger, unit, viewOf } from '../../tests/support/battle';
import { checkScenario } from '../scenario/checks';
import { describeConditions } from '../scenario/conditions';
import { plainNames } from '../scenario/names';
import { objectiveProgress, standingOf } from '../sim/logic/inspection';
import { Chronicler } from './chronicle/chronicler';
import { REPORT_FORMS } from './output/forms';
import { summarise } from './summary/summary';

const CARRIER = ship('flattop', '<hangar id="bay" ship="scout" stock="3" max-active="3" interval="0.5"/>');

function played(fight, seconds) {
  const chronicler = new Chronicler(fight.battle);
  while (fight.battle.state.tick < seconds * 30) chronicler.step();
  return chronicler;
}

describe('a battle with a carrier', () => {
  const sink = trigger('<time after="5"/>', '<damage unit="red" amount="1e6"/>');
  const fight = () =>
    battleOf(
      `${unit('bastion blue')}${unit('flattop red', 3000)}${sink}<objective><defeated faction="red"/></objective>`,
      CARRIER,
    );

  it('counts its craft apart', () => {
    const chronicler = played(fight(), 4);
    expect(summarise(chronicler.battle).factions[1]).toMatchObject({
      units: 4,
      fleet: { units: 1, active: 1, craft: 3 },
    });
    expect(REPORT_FORMS.md(chronicler).replace(/ +/g, ' ')).toContain('| red | 1 | 1 | 0 | 0 | 3 |');
    expect(objectiveProgress(chronicler.battle, 0).text).toBe('0 of 1');
  });

  it('tells of the craft that keep an objective open', () => {
    expect(objectiveProgress(played(fight(), 6).battle, 0).text).toBe('1 of 1, 3 craft left');
  });
});

it('the progress of an objective against two sides counts both', () => {
  const field =
    unit('tower blue') + unit('buoy red a', 500) + unit('buoy red b', 5000) + unit('buoy green', -5000);
  const goal = '<objective><defeated faction="red"/><defeated faction="green"/></objective>';
  const { battle } = battleOf(field + goal, '', { sides: `${SIDES}<faction id="green"/>` }).run(2);
  expect(objectiveProgress(battle, 0)).toMatchObject({ done: 1, total: 3, text: '1 of 3' });
});

it('a unit without a name is called in words', () => {
  const chronicler = played(battleOf(unit('tower blue alpha-7') + unit('buoy red', 500) + lasting(3)), 2);
  expect(summarise(chronicler.battle).units[0].name).toBe('Alpha 7');
  expect(REPORT_FORMS.md(chronicler)).toContain('Alpha 7');
  expect(REPORT_FORMS.md(chronicler)).not.toMatch(/alpha\\?-7/);
});

it.each([
  ['', 'is not rolled again'],
  ['<time after="0"/>', 'is rolled again only when the rest comes true anew'],
])('the debugger says that a chance beside "%s" is spent', (rest, words) => {
  const unlucky = trigger(`${rest}<chance of="0.0001"/>`, '<message text="Luck."/>');
  const { battle } = battleOf(unit('buoy blue') + lasting(5) + unlucky).run(1);
  expect(standingOf(battle, 0, plainNames).reason).toBe(`Its chance did not come off, and ${words}`);
});

it('the sentence of <in-region all> says that it means the survivors', () => {
  const condition = { tag: 'in-region', region: 'gate', group: 'convoy', all: true, count: 1 };
  expect(describeConditions([condition], plainNames)).toBe('all survivors of Convoy are in Gate');
});

it('Problems tells of a battle with triggers in which nothing could happen', () => {
  const codes = (logic) =>
    checkScenario(viewOf(`<scenario>${SIDES}${unit('scout blue')}${logic}</scenario>`)).map(
      ({ code }) => code,
    );
  const greeting = trigger('<time after="5"/>', '<message text="Hello."/>');
  expect([codes(greeting), codes(greeting + lasting(9))]).toEqual([['no-enemies'], []]);
});
