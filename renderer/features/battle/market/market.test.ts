import { describe, expect, it } from 'vitest';
import { inventoryOf } from '../../../../core/sim/trade/holds';
import { battleIn, lasting, settingOf, ship, unit, viewOf } from '../../../../tests/support/battle';
import { orderAt } from '../control/fleet/orders';
import { useControl } from '../control/store';
import { BattleView } from '../../../services/battle/view/battle-view';
import { Simulation } from '../../../services/battle/worker/simulation';
import { marketFor, marketsIn } from './store';
import { tradingOf } from '../../../services/battle/view/trading';
import { filtered, NO_FILTER, waresAt } from './wares';

const GOODS = `<item id="ore" name="Ore" mass="1" stackable="true"/><item id="gem" name="Émeraude" mass="1"/>
  <item id="anvil" name="Anvil" mass="1e6" stackable="true"/>
  <item id="shells" name="Shells" stackable="true" ammunition="sting"/>${ship('mule')}`;

const PORT = `<scenario><faction id="blue" player="true" credits="30"/>
  <faction id="town" name="Town" neutral="true" credits="1000"/><faction id="red"/>
  ${unit('mule blue mule', 0, 0, 'name="Mule" order="hold"', '<cargo item="ore" amount="8"/>')}
  ${unit('buoy red den', 0, 100, '', '<market><buys item="ore" price="9"/></market>')}
  ${unit(
    'buoy town port',
    150,
    0,
    'name="Port"',
    `<market><buys item="ore" price="5"/><buys item="gem" price="50"/><sells item="anvil" price="1" amount="1"/>
     <sells item="gem" price="31" amount="1"/><sells item="shells" price="2" amount="5"/><repairs/></market>`,
  )}
  ${unit('buoy town shed', 0, -900, 'name="Shed"', '<cargo item="ore"/><pickup for="blue" item="ore"/>')}
  ${unit('buoy red hulk', -900, 0, '', '<cargo item="ore" amount="4"/>')}
  <trigger><when><time after="0"/></when><do><damage unit="hulk" amount="1e6"/></do></trigger>
  ${lasting(60)}</scenario>`;

const [MULE, MARKET] = [0, 2];

/** The window's side of a battle. Frames are cloned, as they are on their way from the worker. */
function start() {
  const { setup, mods } = battleIn(viewOf(PORT, settingOf(GOODS))).battle;
  const simulation = new Simulation({ setup, mods });
  const battleView = new BattleView(setup, structuredClone(simulation.advance(0)));
  const play = (ticks, ...commands) => {
    for (let tick = 0; tick < ticks; tick++)
      battleView.take(structuredClone(simulation.advance(1, undefined, commands.splice(0))));
  };
  play(12);
  return { simulation, battleView, play };
}

describe('the market screen', () => {
  it.each([
    [{}, 'Ore Émeraude Anvil Émeraude Shells Rearming Repairs'],
    [{ text: 'EMER' }, 'Émeraude Émeraude'],
    [{ side: 'buys' }, 'Ore Émeraude'],
    [{ side: 'sells', kind: 'individual items' }, 'Émeraude'],
    [{ kind: 'services' }, 'Rearming Repairs'],
    [{ isPossible: true }, 'Ore Shells'],
  ])('filters by %o', (filter, names) => {
    const wares = waresAt(tradingOf(start().battleView), MULE, MARKET);
    expect(filtered(wares, { ...NO_FILTER, ...filter }).map(({ name }) => name)).toEqual(names.split(' '));
  });

  it("passes over an enemy's market, though it is nearer", () => {
    expect(marketFor(start().battleView, MULE)).toBe(MARKET);
  });

  it('leaves out a market that is cloaked', () => {
    const { battleView } = start();
    expect(marketsIn(battleView)).toEqual([1, MARKET]);
    battleView.hidden.add(MARKET);
    expect([marketsIn(battleView), marketFor(battleView, MULE)]).toEqual([[1], 1]);
  });

  it('follows a sale item by item, tells of it, and forgets it on a rewind', () => {
    const { simulation, battleView, play } = start();
    const aboard = (shown) => inventoryOf(tradingOf(shown), MULE)[0].amount;
    play(1, { type: 'trade', unit: MULE, at: MARKET, deal: 'sell', item: 'test:ore', amount: 6 });
    const seen = new Set();
    for (let tick = 0; tick < 120; tick++) {
      play(1);
      seen.add(aboard(battleView));
      expect(battleView.frame.credits[0]).toBe(30 + 5 * (8 - aboard(battleView)));
    }
    expect([...seen]).toEqual([8, 7, 6, 5, 4, 3, 2]);
    expect(battleView.frame.keepsHolds).toBe(true);
    expect(battleView.news.map(({ name, text }) => `${name} ${text}`)).toContain(
      'Mule sells 6 Ore for 30 credits',
    );
    expect(aboard(new BattleView(battleView.setup, structuredClone(simulation.seek(5))))).toBe(8);
    expect(simulation.probe.tradeEntries().map(({ kind }) => kind)).not.toContain('sale');
  });
});

it.each([
  [150, 0, 'Dock at Port'],
  [0, -900, 'Collect at Shed'],
  [-900, 0, 'Collect the crate'],
  [0, 100, 'Attack Den'],
])('a right click at %d, %d means "%s"', (x, y, text) => {
  const { battleView } = start();
  useControl.setState({ ships: [MULE] });
  expect(orderAt(battleView, { x, y, zoom: 1, shift: false, alt: false })?.text).toBe(text);
});

it("cancels a ship's deals, and leaves its other orders", () => {
  const { simulation, battleView, play } = start();
  play(
    30,
    { type: 'order', units: [MULE], order: { tag: 'move', x: -9000, y: 0 }, queue: false },
    { type: 'trade', unit: MULE, at: MARKET, deal: 'sell', item: 'test:ore' },
  );
  play(6, { type: 'cancel-deals', unit: MULE });
  expect(simulation.probe.ordersOf(MULE).map(({ tag }) => tag)).toEqual(['move']);
  expect(battleView.frame.trade.errands).toEqual({});
});

it('gives a unit with no name its id in words', () => {
  expect(start().battleView.news.map(({ name, text }) => `${name} ${text}`)).toContain('Hulk is destroyed');
});
