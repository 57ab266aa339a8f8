import { expect, it } from 'vitest';
import { battleOf, trigger, unit } from '../../../tests/support/battle';
import { Chronicler } from '../chronicle/chronicler';
import { REPORT_FORMS } from '../output/forms';
import { summarise } from '../summary/summary';

const at = (seconds, actions) => trigger(`<time after="${seconds}"/>`, actions);

const STORY = `${unit('buoy blue', 0, 0, 'name="Vigil"')}${unit('buoy red', 500, 0, 'name="Jackal"')}
${unit('buoy red turncoat', 900, 0, 'name="Weathervane"')}
<objective id="last" text="Hold out" score="100"><time after="9"/></objective>
<objective id="secret" kind="bonus" hidden="true" text="Find the cache" score="7"><time after="900"/></objective>
<objective id="quick" kind="bonus" text="Be quick" score="5"><fail-when><time after="2"/></fail-when></objective>
<mission id="hunt" name="The hunt" running="false">
  <objective id="clear" kind="secondary" text="Clear the lane"><time after="900"/></objective>
</mission>
${at(1, `<start-mission mission="hunt"/><spawn id="guests">${unit('buoy red guest', 0, 900, 'name="Moth"')}</spawn>`)}
${at(2, '<message from="blue" text="All quiet."/><change-faction unit="turncoat" to="blue"/>')}
${at(3, '<despawn id="guests"/><pay faction="blue" amount="250"/><pay faction="red" amount="12.5"/><add variable="alarms" amount="2"/>')}
${at(4, '<end-mission mission="hunt"/><change-relation between="blue red" stance="neutral"/>')}`;

const chronicler = new Chronicler(battleOf(STORY).battle);
while (!chronicler.battle.state.result) chronicler.step();
const report = REPORT_FORMS.md(chronicler);

it.each([
  'The mission “The hunt” began.',
  'An objective was set: Clear the lane.',
  'Vigil: All quiet.',
  'Weathervane went over from red to blue.',
  'An objective failed: Be quick.',
  'Moth withdrew from the battle.',
  'received 250 credits.',
  'red received 12.5 credits.',
  'An objective was dropped: Clear the lane.',
  'The mission “The hunt” ended.',
  'blue and red made peace.',
  'An objective was met: Hold out.',
  'Score: 100.',
])('the report tells: %s', (sentence) => {
  expect(report).toContain(sentence);
});

it('the report keeps hidden objectives, and takes no despawn for an escape', () => {
  expect(report).not.toMatch(/cache|Moth escaped|returned to action/);
});

it('the summary has the score, the variables and every objective', () => {
  expect(summarise(chronicler.battle)).toMatchObject({
    score: 100,
    variables: { alarms: 2 },
    objectives: [
      {
        id: 'last',
        text: 'Hold out',
        kind: 'primary',
        mission: null,
        state: 'complete',
        score: 100,
        known: true,
      },
      { id: 'secret', state: 'open', known: false },
      { id: 'quick', state: 'failed', known: true },
      { id: 'clear', mission: 'hunt', state: 'dropped', known: true },
    ],
  });
});
