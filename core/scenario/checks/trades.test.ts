import { expect, it } from 'vitest';
import { lasting, settingOf, trigger, viewOf } from '../../../tests/support/battle';
import { GOODS, mule, quay, TOWN } from '../../../tests/support/market';
import { fullMessage } from '../../xml/diagnostic';
import { checkScenario } from '.';

const setting = settingOf(`${GOODS}<item id="sample" abstract="true"/><item id="copy" extends="sample"/>`);
const BUYS = '<buys item="ore" price="5" amount="30"/>';
const goal = (condition) => `<objective>${condition}</objective>`;

it.each([
  [
    mule('<cargo item="ore" amount="43"/><cargo item="relic"/>'),
    'overfull-hold',
    'weighs 51 t, and "mule" has room for 50 t',
  ],
  [mule('<cargo item="ore" damage="0.5"/>'), 'invalid-value', 'is stackable, so it cannot be damaged'],
  [mule('<cargo item="relic" damage="9"/>'), 'out-of-range', 'use 0 to 8'],
  [mule('<cargo item="oar"/>'), 'unknown-reference', 'oar'],
  [mule('<cargo item="sample"/>'), 'abstract-use', 'sample'],
  [mule('') + quay('<sells item="relic" price="1" amount="10001"/>'), 'over-limit', '10000 individual items'],
  [mule('') + quay('<buys item="ore" price="0.004"/>'), 'invalid-value', 'use 0.01'],
  [mule('') + quay(BUYS + BUYS), 'repeated', 'already buys "ore"'],
  [mule('', '<trade at="quay"/>') + quay(BUYS), 'unclear-trade', 'makes none'],
  [mule('', '<trade at="quay" sel="ore"/>') + quay(BUYS), 'unknown-attribute', 'sell'],
  [mule('', '<trade at="quay" sell="relic"/>') + quay(BUYS), 'not-dealt-in', 'does not buy "relic"'],
  [mule('', '<trade at="quay" repair="true"/>') + quay(BUYS), 'not-dealt-in', 'does no repairs'],
  [
    mule('', '<trade at="quay" sell="ore"/>') + quay('<buys item="oer" price="1"/>'),
    'unknown-reference',
    'oer',
  ],
  [
    mule('', '<trade at="quay" sell="ore"/>') + quay('<buys item="ore" price="0"/>').replace('town', 'red'),
    'refused-trade',
    'are enemies',
  ],
  [mule('<pickup for="town" item="ore"/>'), 'refused-trade', 'has no "ore" to offer'],
  [
    mule('') + trigger('<time after="1"/>', '<pickup at="mule" for="blue" item="ore"/>'),
    'refused-trade',
    'with itself',
  ],
  [
    mule('') + quay(BUYS) + goal('<delivered at="quay" amount="31"/>'),
    'unwinnable',
    '"quay" buys only 30 in all',
  ],
  [mule('') + quay(BUYS) + goal('<delivered item="relic"/>'), 'unwinnable', 'no market buys relic'],
  [
    mule('') + quay('<buys item="ore" price="1001"/><buys item="relic" price="2000"/>'),
    'cannot-pay',
    'town starts with 1,000 credits, and cannot pay 1,001',
  ],
  [
    mule('') + quay('', '<cargo item="ore"/><pickup for="blue" item="ore" price="101"/>'),
    'cannot-pay',
    'blue starts with 100 credits',
  ],
  [
    mule('<cargo item="ore"/><pickup for="town" item="ore"/>') + quay(''),
    'refused-trade',
    'nobody can collect it',
  ],
  [mule('') + goal('<credits faction="blue" at-least="2000"/>'), 'unwinnable', 'only 1,100 credits'],
])('%s has the one finding %s', (inside, code, words) => {
  const findings = checkScenario(viewOf(`<scenario>${TOWN}${inside}${lasting(9)}</scenario>`, setting));
  expect(findings.map((finding) => [finding.code, fullMessage(finding)])).toEqual([
    [code, expect.stringContaining(words)],
  ]);
});

it.each([
  ['is paid by a trigger', quay(BUYS) + trigger('<time after="1"/>', '<pay faction="town" amount="9"/>')],
  ['is meant to earn them', quay(BUYS.replace('/>', ' ignore="cannot-pay"/>'))],
])('says nothing of a market without credits that %s', (_, market) => {
  const xml = `<scenario>${TOWN.replace('credits="1000"', '')}${mule('')}${market}${lasting(9)}</scenario>`;
  expect(checkScenario(viewOf(xml, setting))).toEqual([]);
});
