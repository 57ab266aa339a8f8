import { describe, expect, it } from 'vitest';
import { trigger, unit } from '../../../tests/support/battle';
import { marketOf, mule, quay, TOWN } from '../../../tests/support/market';
import { hashBattle } from '../save';
import { locationOf } from './docking';
import { inventoryOf } from './holds';
import { quote } from './quotes';
import { cratesOf, offersOf, openPickups, provenanceOf, transfersOf } from './sight';

const ORE = '<cargo item="ore" amount="40"/>';
const BUYS_ORE = '<buys item="ore" price="5"/>';
const SELL = '<trade at="quay" sell="ore" amount="40"/>';
const at = (seconds, actions) => trigger(`<time after="${seconds}"/>`, actions);

describe('a market', () => {
  it('buys from a ship that flies there, docks and goes on', () => {
    const base = unit('rock town quay', 2000, 0, '', `<market>${BUYS_ORE}</market>`);
    const fight = marketOf(base + mule(ORE, `${SELL}<move x="0" y="0"/>`));
    const places = new Set();
    fight.run(80, () => places.add(locationOf(fight.battle, 1)));
    expect(fight.events('trade')).toMatchObject([
      { unit: 'mule', at: 'quay', item: 'ore', amount: 40, price: 5 },
    ]);
    expect([fight.credits('blue'), fight.credits('town'), fight.has('quay', 'ore')]).toEqual([300, 800, 40]);
    expect([...places]).toEqual(['in-space', 'docked']);
    expect(fight.events('undock')).toHaveLength(1);
    expect(Math.abs(fight.unit('mule').x)).toBeLessThan(60);
  });

  it('serves a crowd', () => {
    const ships = Array.from({ length: 16 }, (_, i) => mule(ORE, SELL, -1000 - 80 * i, `m${i}`));
    expect(
      marketOf(quay('<buys item="ore" price="1"/>') + ships.join(''))
        .run(120)
        .has('quay', 'ore'),
    ).toBe(640);
  });

  it('takes time by mass, and less with the cargo skill', () => {
    const seconds = (skills) =>
      marketOf(quay(BUYS_ORE) + mule(ORE + skills, SELL))
        .run(20)
        .events('trade')[0].t;
    expect(seconds('')).toBeCloseTo(10, 0);
    expect(seconds('<skills cargo="1"/>')).toBeCloseTo(2.5, 0);
    const [transfer] = transfersOf(marketOf(quay(BUYS_ORE) + mule(ORE, SELL)).run(5).battle);
    expect(transfer).toMatchObject({ moved: 20, total: 40, progress: 0.5, secondsLeft: 5 });
  });

  it('keeps money exact', () => {
    const fight = marketOf(quay('<buys item="ore" price="0.07"/>') + mule(ORE, SELL)).run(20);
    expect([fight.credits('blue'), fight.credits('town')]).toEqual([102.8, 997.2]);
  });

  it('sells from its store, which starts with the amount on offer', () => {
    const fight = marketOf(
      quay('<sells item="ore" price="2" amount="30"/>') +
        mule('', '<trade at="quay" buy="ore" amount="12"/>'),
    ).run(9);
    expect([fight.has('mule', 'ore'), fight.credits('blue')]).toEqual([12, 76]);
    expect(offersOf(fight.battle, 0).sells).toEqual([{ item: 'test:ore', price: 2, left: 18 }]);
  });

  it.each([
    ['<buys item="ore" price="5" amount="7"/>', SELL, 33, 'The market wants no more Ore.'],
    ['<buys item="ore" price="300"/>', SELL, 37, 'town cannot afford it.'],
    ['<buys item="relic" price="5"/>', SELL, 40, 'The market does not buy Ore.'],
    [
      '<sells item="ore" price="1" amount="99"/>',
      '<trade at="quay" buy="ore" amount="20"/>',
      50,
      'The hold has no room for Ore.',
    ],
    [
      '<sells item="ore" price="30" amount="99"/>',
      '<trade at="quay" buy="ore" amount="20"/>',
      43,
      'blue cannot afford it.',
    ],
    [
      '<sells item="ore" price="1" amount="2"/>',
      '<trade at="quay" buy="ore" amount="20"/>',
      42,
      'The market has sold out of Ore.',
    ],
  ])('with %s goes as far as it can, and says why no further', (offer, order, left, reason) => {
    const fight = marketOf(quay(offer) + mule(ORE, order)).run(15);
    expect([fight.has('mule', 'ore'), fight.refusals()]).toEqual([left, [reason]]);
  });

  it.each([
    ['blue', 'A faction cannot trade with itself.'],
    ['red', 'Enemies do not trade.'],
  ])("of %s's does not trade with blue", (owner, reason) => {
    const fight = marketOf(quay(BUYS_ORE).replace('town', owner) + mule(ORE, SELL)).run(1);
    expect([fight.has('mule', 'ore'), fight.refusals()]).toEqual([40, [reason]]);
  });

  it('buys individual items one by one, and no damaged one', () => {
    const relics = '<cargo item="relic" damage="1"/><cargo item="relic" amount="2"/>';
    const fight = marketOf(
      quay('<buys item="relic" price="90"/>') + mule(relics, '<trade at="quay" sell="relic" amount="3"/>'),
    );
    const offered = (serial) => quote(fight.battle, 1, 0, { deal: 'sell', item: 'test:relic', serial });
    expect([offered(1), offered(2).price]).toEqual(['Damaged items cannot be sold to a market.', 90]);
    expect(fight.run(9).events('trade')).toMatchObject([
      { serial: 2, amount: 1 },
      { serial: 3, amount: 1 },
    ]);
    expect(fight.refusals()).toEqual(['Damaged items cannot be sold to a market.']);
  });

  it("deals by the player's hand, and the ship stays docked", () => {
    const fight = marketOf(
      quay('<buys item="relic" price="90"/>') + mule('<cargo item="relic" amount="3"/>'),
    );
    fight.give({ type: 'order', units: [1], order: { tag: 'dock', at: 0 }, queue: false }).run(1);
    for (const serial of [3, 1])
      fight.give({ type: 'trade', unit: 1, at: 0, deal: 'sell', item: 'test:relic', serial });
    expect(
      fight
        .run(9)
        .events('trade')
        .map(({ serial }) => serial),
    ).toEqual([3, 1]);
    expect([locationOf(fight.battle, 1), fight.refusals()]).toEqual(['docked', []]);
  });

  it('shelters nobody: a docked ship is shot', () => {
    const fight = marketOf(quay(BUYS_ORE) + mule(ORE, SELL) + unit('tower red', -500)).run(3);
    expect(locationOf(fight.battle, 1)).toBe('docked');
    expect(fight.stat('mule', 'hull')).toBeLessThan(400);
  });

  it('keeps a long transfer from being a stalemate, and an endless stay does not', () => {
    const anvil = '<cargo item="ore" amount="400"/>';
    const store = unit(
      'quay blue store',
      0,
      0,
      '',
      `${anvil}<orders><trade at="quay" sell="ore"/><dock at="quay"/></orders>`,
    );
    const { reason, seconds } = marketOf(
      `${quay('<buys item="ore" price="1"/>')}${store}<objective><destroyed unit="quay"/></objective>`,
    )
      .run()
      .ending();
    expect([reason, Math.round(seconds)]).toEqual(['Stalemate: nothing happened for 60 s.', 160]);
  });
});

describe('an interrupted transfer', () => {
  it.each([
    ['a new order', '<orders unit="mule"><hold/></orders>'],
    ['hostility', '<change-relation between="blue town"/>'],
    ['a change of hands', '<change-faction unit="quay" to="blue"/>'],
    ['the loss of the market', '<damage unit="quay" amount="9999"/>'],
    ['the loss of the ship', '<damage unit="mule" amount="9999"/>'],
    ['the end of the battle', '<end outcome="draw"/>'],
  ])('has moved just what was paid for, after %s', (_, action) => {
    const fight = marketOf(
      quay(BUYS_ORE) + mule(ORE, SELL) + mule('', '', -900, 'spare') + at(5, action),
    ).run(20);
    expect(fight.events('trade')).toMatchObject([{ amount: 20, total: 100 }]);
    const burnt = fight.battle.state.trade.entries.reduce((sum, { spent }) => sum + spent, 0);
    expect([fight.credits('blue'), fight.has('mule', 'ore') + fight.has('quay', 'ore') + burnt]).toEqual([
      200, 40,
    ]);
  });

  it('goes on with the rest when the ship has been carried off and is back', () => {
    const fight = marketOf(quay(BUYS_ORE) + mule(ORE, '<trade at="quay" sell="ore" amount="30"/>')).run(5);
    expect(
      fight
        .push('mule', -120, 0)
        .run(40)
        .events('trade')
        .map(({ amount }) => amount),
    ).toEqual([20, 10]);
  });

  it('goes on from a save as if nothing had happened', () => {
    const fight = marketOf(quay(BUYS_ORE) + mule(ORE, SELL)).run(3.3);
    const resumed = fight.resumed().run(9);
    expect(resumed.events('trade')).toMatchObject([{ amount: 40 }]);
    expect(hashBattle(resumed.battle)).toBe(hashBattle(fight.run(9).battle));
  });
});

describe('a pickup', () => {
  const DAMAGED = '<cargo item="relic" amount="2" damage="3"/>';

  it('is announced, and the nearest idle ship fetches it and pays', () => {
    const store = quay('', `${DAMAGED}<pickup for="blue" item="relic" price="20"/>`);
    const fight = marketOf(
      store + mule('', '', -2000, 'far') + mule('', '', -600) + mule('', '<hold/>', 0, 'busy'),
    ).run(40);
    expect(fight.events('pickup')).toMatchObject([
      { unit: 'quay', faction: 'blue', item: 'relic', amount: 2, price: 20 },
    ]);
    expect([fight.has('mule', 'relic'), fight.credits('blue'), fight.unit('far').x]).toEqual([2, 60, -2000]);
    expect(openPickups(fight.battle)).toEqual([]);
  });

  it('comes from a trigger, and is for the named faction and amount only', () => {
    const offer = at(1, '<pickup at="quay" for="blue" item="ore" amount="6"/>');
    const thief = unit('mule red', 300, 0, '', '<orders><hold seconds="2"/><collect at="quay"/></orders>');
    const fight = marketOf(quay('', ORE) + mule('') + thief + offer).run(20);
    expect([fight.has('mule', 'ore'), fight.has('red', 'ore'), fight.credits('blue')]).toEqual([6, 0, 100]);
    expect(fight.refusals()).toEqual(['There is nothing to collect.']);
  });

  it("is the player's way to sell damaged goods, and can be withdrawn", () => {
    const start = () =>
      marketOf(mule(DAMAGED) + unit('mule town', 900)).give({
        type: 'pickup',
        unit: 0,
        faction: 2,
        item: 'test:relic',
        serial: 2,
        price: 35,
      });
    const sold = start().run(40);
    expect([inventoryOf(sold.battle, 1), sold.credits('blue')]).toMatchObject([
      [{ serial: 2, damage: 3 }],
      135,
    ]);
    expect(start().run(2).give({ type: 'withdraw-pickup', number: 1 }).run(40).has('town', 'relic')).toBe(0);
  });

  it('lapses when its unit changes hands', () => {
    const store = quay('', `${ORE}<pickup for="blue" item="ore"/>`);
    const fight = marketOf(store + mule('', '<hold/>') + at(1, '<change-faction unit="quay" to="red"/>'));
    expect(openPickups(fight.run(0.5).battle)).toHaveLength(1);
    expect(openPickups(fight.run(1).battle)).toEqual([]);
  });
});

describe('in battle', () => {
  const SHELLS = '<sells item="shells" price="4" amount="6"/>';
  const gunboat = (inside = '') => unit('gunboat blue', 0, 0, '', inside) + unit('bastion red', 400);
  const shots = (fight) => fight.events('fire', { unit: 'blue' }).length;

  it('a spent ship buys ammunition by itself, and fights on until the market has none', () => {
    const fight = marketOf(quay(SHELLS, '', -900) + gunboat()).run(150);
    expect([shots(fight), fight.credits('blue'), fight.has('blue', 'shells')]).toEqual([18, 76, 0]);
  });

  it('a ship that cannot pay stays away', () => {
    const fight = marketOf(quay(SHELLS, '', -900) + gunboat(), TOWN.replace('credits="100"', '')).run(60);
    expect([shots(fight), fight.events('manoeuvre', { manoeuvre: 'trade' })]).toEqual([6, []]);
  });

  it('a dry gun is reloaded from the hold', () => {
    const fight = marketOf(gunboat('<cargo item="shells" amount="4"/>')).run(30);
    expect([shots(fight), fight.has('blue', 'shells')]).toEqual([14, 0]);
  });

  it('a badly hurt ship buys repairs by itself, health first, as far as its credits go', () => {
    const fight = marketOf(quay('<repairs price="0.25"/>', '', 900) + mule('<damage amount="450"/>')).run(60);
    expect([fight.stat('mule', 'hull'), fight.stat('mule', 'armor'), fight.credits('blue')]).toEqual([
      400, 50, 0,
    ]);
    expect(fight.events('repair')).toMatchObject([{ amount: 400, total: 100 }]);
  });

  it('a scratched ship is mended only by order', () => {
    const armor = (orders) =>
      marketOf(quay('<repairs/>') + mule('<damage amount="60"/>', orders))
        .run(9)
        .stat('mule', 'armor');
    expect([armor(''), armor('<trade at="quay" repair="true" amount="25"/>')]).toEqual([40, 65]);
  });

  it('a wreck drops a crate, whose individual items are damaged and keep their provenance', () => {
    const prey = unit('mule red prey', 1500, 0, '', '<cargo item="ore" amount="9"/><cargo item="relic"/>');
    const fight = marketOf(
      prey + mule('', '<hold seconds="2"/><collect/>') + at(1, '<damage unit="prey" amount="999"/>'),
    ).run(1.5);
    expect(cratesOf(fight.battle)).toMatchObject([
      { wreck: 0, x: 1500, lots: [{ amount: 5 }, { serial: 1 }] },
    ]);
    const [ore, relic] = inventoryOf(fight.run(60).battle, 1);
    expect([
      ore.amount,
      relic.damage > 0 && relic.damage <= 8,
      cratesOf(fight.battle),
      fight.refusals(),
    ]).toEqual([5, true, [], []]);
    expect(provenanceOf(fight.battle, 1)).toMatchObject({
      origin: { unit: 0, damage: 0 },
      entries: [{ kind: 'wreck' }, { kind: 'salvage', from: 0, to: 1 }],
    });
  });

  it('a captured base keeps its store, and the ledger tells of it', () => {
    const base = unit('rock red', 500, 0, '', '<cargo item="relic"/><damage amount="900"/>');
    const fight = marketOf(base + mule('', '<hold/>', 100)).run(25);
    expect(provenanceOf(fight.battle, 1).entries).toMatchObject([
      { kind: 'seizure', fromFaction: 1, toFaction: 0 },
    ]);
  });

  it('ships of one group that are given one route each make their own deal', () => {
    const ships = [-500, -600].map((x) =>
      unit(
        `mule blue m${-x}`,
        x,
        0,
        'group="convoy"',
        `${ORE}<orders><move x="-200" y="0"/>${SELL}</orders>`,
      ),
    );
    expect(
      marketOf(quay(BUYS_ORE) + ships.join(''))
        .run(60)
        .has('quay', 'ore'),
    ).toBe(80);
  });

  it('nothing is kept where there is no cargo', () => {
    expect(marketOf(gunboat()).run(5).battle.state.trade.inUse).toBe(false);
  });
});

describe('conditions', () => {
  it.each([
    ['<delivered item="ore" at="quay" faction="blue" amount="30"/>', 30],
    ['<credits faction="blue" at-least="200"/>', 20],
  ])('%s wins the battle, though no enemy is left', (condition, sold) => {
    const fight = marketOf(`${quay(BUYS_ORE)}${mule(ORE, SELL)}<objective>${condition}</objective>`).run();
    expect([fight.ending().outcome, fight.has('quay', 'ore')]).toEqual(['victory', sold]);
    expect(fight.battle.events.slice(-2).map(({ type }) => type)).toEqual(['trade', 'end']);
  });

  it('what is bought back is not delivered twice', () => {
    const orders = `${SELL}<trade at="quay" buy="ore"/>${SELL}`;
    const goal = '<objective><delivered amount="41"/></objective>';
    const fight = marketOf(quay(`${BUYS_ORE}<sells item="ore" price="5"/>`) + mule(ORE, orders) + goal).run();
    expect([fight.events('trade').length, fight.ending().outcome]).toEqual([3, 'draw']);
  });
});
