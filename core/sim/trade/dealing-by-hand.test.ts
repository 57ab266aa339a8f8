import { expect, it } from 'vitest';
import { battleOf, lasting, ship, unit } from '../../../tests/support/battle';
import { GOODS, marketOf, mule, quay, TOWN } from '../../../tests/support/market';
import { obey } from '../player/obey';
import { locationOf } from './docking';
import { billForRearming } from './rearming';

const BUYS = '<buys item="ore" price="5"/>';
const ORE = '<cargo item="ore" amount="12"/>';
const PORTS = quay(BUYS) + unit('quay town far', -900, 0, '', `<market>${BUYS}</market>`);
const [QUAY, FAR, MULE] = [0, 1, 2];

it('deals are made in the order in which they were given, wherever they are', () => {
  const fight = marketOf(PORTS + mule(ORE));
  [QUAY, FAR, QUAY].forEach((at, i) =>
    fight.give({ type: 'trade', unit: MULE, at, deal: 'sell', item: 'test:ore', amount: i + 1 }),
  );
  expect(fight.run(90).events('trade')).toMatchObject([
    { at: 'quay', amount: 1 },
    { at: 'far', amount: 2 },
    { at: 'quay', amount: 3 },
  ]);
});

it('a ship that is told to dock still makes its sale there, and then stays', () => {
  const fight = marketOf(PORTS + mule(ORE, '<move x="0" y="9000"/><trade at="far" sell="ore"/><flee/>'));
  fight.give({ type: 'order', units: [MULE], order: { tag: 'dock', at: FAR }, queue: false }).run(40);
  expect([fight.has('far', 'ore'), locationOf(fight.battle, MULE)]).toEqual([12, 'docked']);
});

/** A ship whose two guns have fired all of their 6 and 4 rounds, at a market with two kinds of shell for the first. */
function spentShip(credits) {
  const types = `${GOODS}<weapon id="mortar" damage="1" range="500" reload="0.2" ammo="4"/>
    <item id="slugs" mass="0.1" stackable="true" ammunition="popgun"/><item id="bombs" mass="0.1" stackable="true" ammunition="mortar"/>
    ${ship('sloop', '<mount id="a" weapon="popgun"/><mount id="b" weapon="mortar"/>')}`;
  const sells = Object.entries({ shells: [4, 2], slugs: [3, 9], bombs: [10, 9] }).map(
    ([item, [price, amount]]) => `<sells item="${item}" price="${price}" amount="${amount}"/>`,
  );
  const field =
    quay(sells.join(''), '', -150) + unit('sloop blue', 0, 0, 'order="hold"') + unit('bastion red', 400);
  return battleOf(field + lasting(600), types, { sides: TOWN.replace('100', credits) }).run(10);
}

it.each([
  ['100', 54, false],
  ['40', 34, true],
])('rearming with %s credits costs just its bill, though the guns fire on', (credits, total, isPartial) => {
  const { battle, run } = spentShip(credits);
  const bill = billForRearming(battle, 1, 0);
  expect(bill).toMatchObject({ total, isPartial });
  for (const load of bill.loads) obey(battle, { type: 'trade', unit: 1, at: 0, deal: 'rearm', ...load });
  while (battle.state.roster[1].orders.length > 0) run(0.1);
  expect(battle.state.credits[0]).toBe(credits - total);
});
