import { expect, it } from 'vitest';
import { trigger, unit } from '../../../tests/support/battle';
import { marketOf, mule, quay } from '../../../tests/support/market';
import { inventoryOf } from './holds';
import { whyNobodyCollects } from './sight';

const [SOUND, DAMAGED] = ['<cargo item="relic"/>', '<cargo item="relic" damage="3"/>'];
const SELLS = '<sells item="relic" price="90" amount="2"/>';
const offer = (more = '', faction = 'blue') => `<pickup for="${faction}" item="relic" ${more}/>`;
const damageAboard = (fight, id = 'mule') =>
  inventoryOf(fight.battle, fight.row(id)).map(({ damage }) => damage);

it.each([
  ['the damaged one before a sound one', quay('', SOUND + DAMAGED + offer('amount="1"')), [3]],
  ["none of the market's stock", quay(SELLS, DAMAGED + offer()), [3]],
  ['stock, to make up an amount', quay(SELLS, DAMAGED + offer('amount="2"')), [3, 0]],
  ['stock, when there is nothing else', quay(SELLS, offer()), [0, 0]],
])('a pickup gives %s', (_, store, damage) => {
  expect(damageAboard(marketOf(store + mule('')).run(20))).toEqual(damage);
});

it('a pickup whose item has gone does not give another in its place, after a save either', () => {
  const sides =
    '<faction id="blue" player="true"/><faction id="town" neutral="true"/><faction id="guild" neutral="true"/>';
  const later = trigger('<time after="1"/>', '<pickup at="quay" for="guild" item="relic"/>');
  const rival = unit(
    'mule guild',
    300,
    0,
    '',
    '<orders><hold seconds="2"/><collect serial="2"/><hold/></orders>',
  );
  const store = quay('', SOUND + DAMAGED + offer('amount="1"'));
  const fight = marketOf(store + mule('', '<hold seconds="9"/><collect/>') + rival + later, sides);
  const resumed = fight.run(1).resumed().run(20);
  expect([damageAboard(resumed, 'guild'), damageAboard(resumed)]).toEqual([[3], []]);
});

it('two factions that are offered one each are offered different ones', () => {
  const store = quay('', SOUND + DAMAGED + offer('amount="1"') + offer('amount="1"', 'red'));
  const { pickups } = marketOf(store + mule('', '<hold/>')).run(0.5).battle.state.trade;
  expect(pickups.map(({ serials }) => serials)).toEqual([[2], [1]]);
});

it.each([
  [quay(''), 0, 'town has no ship to collect it.'],
  [unit('mule town', 900, 0, '', '<cargo item="ore" amount="45"/>'), 0, 'No ship of town has room for it.'],
  [unit('mule town', 900), 1001, 'town cannot afford it.'],
  [unit('mule town', 900), 1000, undefined],
])('an offer says why nobody can collect it: %#', (town, price, reason) => {
  const { battle } = marketOf(mule(DAMAGED) + town).give({
    type: 'pickup',
    unit: 0,
    faction: 2,
    item: 'test:relic',
    price,
  });
  expect(whyNobodyCollects(battle, battle.state.trade.pickups[0])).toBe(reason);
});
