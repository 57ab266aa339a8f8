import { expect, it } from 'vitest';
import { lasting, settingOf, ship, unit, viewOf } from '../../../../tests/support/battle';
import { originOf } from '../../../../core/sim/setup';
import { Simulation } from '../worker/simulation';
import { BattleView } from './battle-view';
import { groupsWith, isHandedOver, knownOrdersOf } from './commanders';
import { BY_COMMANDER } from '../../../../core/sim/commander/columns';

const SETTING = settingOf(ship('boat', '<mount id="top" turret="ray"/>'));
const [OWN, ALLY, FOE] = [0, 1, 2];

function started(player = 'player="true"') {
  const xml = `<scenario spectate="true"><faction id="blue" team="a" ${player}/>
    <faction id="green" team="a" commander="novice"/><faction id="red" commander="novice"/>
    ${unit('boat blue', 0, 300)}${unit('boat green')}${unit('boat red', 9000)}${lasting(99)}</scenario>`;
  const simulation = new Simulation(originOf(viewOf(xml, SETTING)));
  const view = new BattleView(simulation.setup(), simulation.advance(0));
  const playTo = (tick) => {
    while (view.frame.tick < tick) view.take(simulation.advance(tick - view.frame.tick));
  };
  return { simulation, view, playTo };
}

const planned = (view) => [OWN, ALLY, FOE].filter((each) => groupsWith(view, [each]).length > 0);

it("shows a player their ally's plan, and the enemy's plan and orders only in the debugger", () => {
  const { view, playTo } = started();
  playTo(120);
  view.roster[FOE] = { ...view.roster[FOE], orders: [{ tag: 'hold' }] };
  view.units.ordersFrom[FOE] = BY_COMMANDER;
  expect([planned(view), knownOrdersOf(view, FOE)]).toEqual([[ALLY], []]);
  view.setSeesAll(true);
  expect([planned(view), knownOrdersOf(view, FOE)]).toEqual([[ALLY, FOE], [{ tag: 'hold' }]]);
});

it('shows a spectator every plan', () => {
  const { view, playTo } = started('');
  playTo(120);
  expect(planned(view)).toEqual([ALLY, FOE]);
});

it('shows who had a ship at each moment of a rewind and of a replay', () => {
  const { simulation, view, playTo } = started();
  playTo(30);
  view.take(simulation.advance(0, undefined, [{ type: 'delegate', units: [OWN] }]));
  expect(isHandedOver(view, OWN)).toBe(true);
  playTo(180);
  view.take(simulation.advance(0, undefined, [{ type: 'take-back', units: [OWN] }]));
  playTo(190);
  for (const each of [simulation, new Simulation({ replay: simulation.replay() })]) {
    const moments = [10, 170, 185].map((tick) => view.at(structuredClone(each.seek(tick))));
    expect(moments.map((moment) => [isHandedOver(moment, OWN), planned(moment).includes(OWN)])).toEqual([
      [false, false],
      [true, true],
      [false, false],
    ]);
  }
});
