import fc from 'fast-check';
import { expect, it } from 'vitest';
import { unit } from '../../../tests/support/battle';
import { marketOf } from '../../../tests/support/market';
import { costOf, inHundredths } from '../../scenario/credits';
import { DEALS, errandFor } from '../../scenario/elements/orders';
import { isPresent } from '../battle';
import { hashBattle } from '../save';
import { changeRelation, defect } from '../damage/allegiance';
import { harm } from '../damage/damage';
import { giveOrders } from '../navigation/formation';
import { inventoryOf, loadOf } from './holds';
import { offerPickup } from './pickups';

const ITEMS = ['test:ore', 'test:relic', 'test:shells'];
const FACTIONS = ['blue', 'red', 'town'];
const SIDES = FACTIONS.map((id) => `<faction id="${id}" neutral="true" credits="400.55"/>`).join('');
const CARGO =
  '<cargo item="ore" amount="9"/><cargo item="relic" amount="2"/><cargo item="relic" damage="2"/>';
const MARKET = `<market><repairs price="0.03"/>
  <buys item="ore" price="1.1" amount="25"/><buys item="relic" price="70.07"/><buys item="shells" price="0.2"/>
  <sells item="ore" price="1.3"/><sells item="relic" price="90"/><sells item="shells" price="0.7" amount="12"/></market>`;

/** Two markets, with ships of each faction between them. */
const TABLE = [
  unit('rock town u0', -330, 0, '', CARGO + MARKET),
  unit('quay red u1', 150, 0, '', CARGO + MARKET),
  ...[0, 1, 2, 3, 4].map((i) =>
    unit(`${i < 3 ? 'mule' : 'gunboat'} ${FACTIONS[i % 3]} u${i + 2}`, 0, 60 * i - 120, '', CARGO),
  ),
].join('');

const move = fc.record({
  kind: fc.constantFrom(
    ...DEALS,
    ...DEALS,
    'sell',
    'buy',
    'offer',
    'offer',
    'hurt',
    'kill',
    'capture',
    'defect',
    'relation',
    'leave',
    'resume',
  ),
  ship: fc.integer({ min: 2, max: 6 }),
  other: fc.nat(6),
  faction: fc.nat(2),
  item: fc.constantFrom(...ITEMS),
  amount: fc.option(fc.integer({ min: 1, max: 12 }), { nil: undefined }),
  seconds: fc.constantFrom(0, 0.1, 1, 3, 6),
});

function play(fight, { kind, ship, other, faction, item, amount }) {
  const { battle } = fight;
  const { units } = battle;
  if (DEALS.includes(kind)) {
    const order =
      kind === 'collect' ? { tag: 'collect' } : errandFor(`u${other % 2}`, { deal: kind, item, amount });
    giveOrders(battle, [ship], [order], false);
  } else if (kind === 'offer')
    offerPickup(battle, other, { for: FACTIONS[faction], item, amount, price: 0.33 * (ship - 2) });
  else if (kind === 'hurt') harm(battle, ship, 150, 'trigger', -1);
  else if (kind === 'kill') harm(battle, other, 9999, 'trigger', -1);
  else if (kind === 'defect' && isPresent(battle, other)) defect(battle, [other], faction);
  else if (kind === 'relation') changeRelation(battle, faction, other % 3, ship % 2 === 0);
  else if (kind === 'leave') giveOrders(battle, [ship], [{ tag: 'move', x: 0, y: 900 }], false);
  else if (kind === 'capture' && units.status[0] === 0) {
    // The base is disabled, and its own ships go over to an enemy that lies alongside.
    const captor = (units.faction[0] + 1) % 3;
    defect(
      battle,
      battle.active.filter((each) => each > 1),
      captor,
    );
    changeRelation(battle, captor, units.faction[0], true);
    harm(battle, 0, fight.stat('u0', 'hull') - 240, 'trigger', -1);
    fight.run(21);
  }
}

/** How many of each item there are, or have been used up. */
function stocks({ battle }) {
  const lots = [...battle.state.roster.keys()].flatMap((each) => inventoryOf(battle, each));
  const all = [...lots, ...battle.state.trade.entries.map((entry) => ({ ...entry, amount: entry.spent }))];
  return {
    amounts: ITEMS.map((item) => all.reduce((sum, lot) => sum + (lot.item === item ? lot.amount : 0), 0)),
    serials: lots.flatMap(({ serial }) => serial || []).sort((a, b) => a - b),
  };
}

function checkBooks({ battle }) {
  const { credits, trade, roster } = battle.state;
  const purses = FACTIONS.map(() => 40_055);
  const holders = trade.origins.map((origin) => origin.unit);
  for (const { from, to, fromFaction, toFaction, amount, price, serial } of trade.entries) {
    purses[fromFaction] += inHundredths(costOf(amount, price));
    purses[toFaction] -= inHundredths(costOf(amount, price));
    if (price > 0) expect(fromFaction).not.toBe(toFaction);
    if (serial > 0) expect(holders.splice(serial - 1, 1, to)).toEqual([from]);
  }
  expect(credits).toEqual(purses.map((purse) => purse / 100));
  expect(Math.min(...credits)).toBeGreaterThanOrEqual(0);
  for (const each of roster.keys()) {
    const { tonnes, capacity } = loadOf(battle, each);
    const isSound = ({ amount, serial, damage }) =>
      amount > 0 && damage <= 8 && (serial === 0 || holders[serial - 1] === each);
    expect(tonnes <= capacity && inventoryOf(battle, each).every(isSound)).toBe(true);
  }
}

it('conserves credits and items over random trades, captures, deaths and saves', { timeout: 60_000 }, () => {
  const seen = new Set();
  fc.assert(
    fc.property(fc.array(fc.noBias(move), { minLength: 15, maxLength: 30 }), (moves) => {
      let fight = marketOf(TABLE, SIDES);
      const start = stocks(fight);
      for (const each of moves) {
        play(fight, each);
        fight.run(each.seconds);
        if (fight.events('capture').length > 0) seen.add('capture');
        if (each.kind === 'resume') {
          const resumed = fight.resumed().run(2);
          expect(hashBattle(resumed.battle)).toBe(hashBattle(fight.run(2).battle));
          fight = resumed;
        }
        expect(stocks(fight)).toEqual(start);
        checkBooks(fight);
      }
      for (const { kind } of fight.battle.state.trade.entries) seen.add(kind);
    }),
    { seed: 9, numRuns: 40 },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining('sale purchase pickup repair salvage wreck seizure capture'.split(' ')),
  );
});
