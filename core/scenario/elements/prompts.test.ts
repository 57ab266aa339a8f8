import { describe, expect, it } from 'vitest';
import { battleOf, SIDES, trigger, unit, viewOf } from '../../../tests/support/battle';
import { Chronicler } from '../../report/chronicle/chronicler';
import { REPORT_FORMS } from '../../report/output/forms';
import { summarise } from '../../report/summary/summary';
import { checkScenario } from '../checks';
import { piecesOf, plainText } from './prompts';

const LESSON =
  '{unless-mode:pilot, turret|Press {key:mode-pilot} first.} Hold {key:thrust}. {if-mode:pilot|Go!}';
const UNITS = unit('buoy blue') + unit('buoy red', 500);

describe('key prompts', () => {
  it('follow the mode', () => {
    expect(piecesOf(LESSON, 'pilot')).toEqual(['Hold ', { key: 'thrust' }, '. Go!']);
    expect(piecesOf(LESSON, 'turret')).toEqual(['Hold ', { key: 'thrust' }, '.']);
    expect(piecesOf(LESSON, 'watch').slice(0, 2)).toEqual(['Press ', { key: 'mode-pilot' }]);
    expect(plainText(LESSON)).toBe('Hold W.');
  });

  it.each([
    '{thrust}  {key} {if you dare: go|stay} ',
    '{key:constructor}',
    '{if-mode:pirate|Arr}',
    '{key:thrust',
  ])('leave %j as it is', (text) => expect(plainText(text)).toBe(text));

  it('are filled in for the events, the summary and the reports, beside variables', () => {
    const say =
      '<set variable="n" value="3"/><message text="{n} times {key:guns}! {if-mode:pilot|All {n}.}"/>';
    const goal = `<objective text="${LESSON}"><fail-when><time after="1"/></fail-when></objective>`;
    const start = () => battleOf(UNITS + trigger('<time after="0"/>', say) + goal);
    const played = start().run();
    expect(played.events('message')).toMatchObject([
      { text: '3 times Left click!', written: '3 times {key:guns}! {if-mode:pilot|All 3.}' },
    ]);
    const { reason, objectives } = summarise(played.battle);
    expect(reason).toContain('Hold W');
    expect(objectives[0].text).toBe('Hold W.');
    const chronicler = new Chronicler(start().battle);
    while (!chronicler.battle.state.result) chronicler.step();
    for (const write of Object.values(REPORT_FORMS)) {
      expect(write(chronicler)).toContain('Hold W');
      expect(write(chronicler)).not.toMatch(/\{(key|if-mode|unless-mode):/);
    }
  });

  it.each([
    [LESSON, []],
    ['{kills} {if you dare: go}', []],
    ['{key:thurst}', [['no key is named "thurst"', 'did you mean "thrust"?']]],
    ['{key:W}', [['no key is named "W"', 'name what the key does, as in {key:thrust}']]],
    ['{if-mode:pilto|Go}', [['there is no mode "pilto"', 'did you mean "pilot"?']]],
    ['{if-mode:pilot|Go', [[expect.stringContaining('is not whole'), expect.any(String)]]],
    ['{if-mode:pilot|{if-mode:watch|Go}}', [[expect.stringContaining('is not whole'), expect.any(String)]]],
  ])('are checked in %s', (text, expected) => {
    const logic = `${trigger('<time after="0"/>', `<message text="${text}"/>`)}<objective text="${text}"><time after="9"/></objective>`;
    const view = viewOf(`<scenario spectate="true" briefing="${text}">${SIDES}${UNITS}${logic}</scenario>`);
    const found = checkScenario(view).filter(({ code }) => code === 'unknown-prompt');
    expect(found.map(({ message, suggestion }) => [message, suggestion])).toEqual([
      ...expected,
      ...expected,
      ...expected,
    ]);
  });
});
