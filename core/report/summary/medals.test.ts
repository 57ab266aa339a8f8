import { expect, test } from 'vitest';
import { battleOf, trigger, unit } from '../../../tests/support/battle';
import { bestOf, describeMedal, earnedBy, medalRuleOf, MEDALS } from './medals';
import { summarise } from './summary';

const MET = '<objective kind="secondary" score="100"><time after="0"/></objective>';
const MISSED = '<objective kind="bonus" score="100"><time after="99"/></objective>';

function played(objectives, root = '', outcome = 'victory') {
  const end = trigger('<time after="2"/>', `<end outcome="${outcome}"/>`);
  const { battle } = battleOf(unit('buoy blue') + unit('buoy red', 900) + objectives + end, '', {
    root,
  }).run();
  const [summary, { scenario }] = [summarise(battle), battle.setup];
  const rule = medalRuleOf(scenario, summary.objectives);
  return { ...earnedBy(summary, scenario), words: MEDALS.map((medal) => describeMedal(medal, rule)) };
}

test.each([
  ['bronze', MET + MISSED + MISSED, ''],
  ['silver', MET + MET + MISSED, ''],
  ['gold', MET + MET, ''],
  ['gold', '', ''],
  ['bronze', MET + MET, 'silver-score="201" gold-score="300"'],
  ['silver', MET + MET, 'gold-score="201"'],
  ['gold', MET + MISSED + MISSED, 'gold-score="100"'],
])('a victory earns %s (case %#)', (medal, objectives, root) => {
  expect(played(objectives, root).medal).toBe(medal);
});

test.each(['defeat', 'draw'])('a %s earns nothing', (outcome) => {
  expect(played(MET, '', outcome).medal).toBeUndefined();
});

test('the rule is put into words', () => {
  expect(played(MET + MET + MISSED, 'gold-score="1200"').words).toEqual([
    'Win',
    'Win, and meet 2 of the 3 optional objectives',
    'Win, and score 1,200',
  ]);
});

test('the best medal, score and time are each kept', () => {
  expect(
    bestOf({ medal: 'bronze', score: 9, seconds: 50 }, { medal: 'gold', score: 5, seconds: 40 }),
  ).toEqual({
    medal: 'gold',
    score: 9,
    seconds: 40,
  });
});
