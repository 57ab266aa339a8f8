import { expect, test } from 'vitest';
import { battleOf, lasting, station, trigger, unit } from '../../../../tests/support/battle';
import { deck } from '../../../../tests/support/decks';
import { BattleView } from './battle-view';
import { Simulation } from '../worker/simulation';
import { rateOfFire, spotOfFigure } from './decks';
import { hindranceOf, postNames } from './deck-wording';

const POSTS = '<post mark="S" kind="supply" crew="2"/><post mark="G" mount="gun" load="9"/>';
const FORT = `<weapon id="slow" damage="0" reload="0.5"/><turret id="slow" weapon="slow" turn-rate="3600"/>
  ${station('fort', `<section health="1000"/><mount id="gun" turret="slow"/>${deck('S....G .####. S.....', POSTS, 'casualties="2"')}`)}`;

function start(logic = '') {
  const units = unit('fort blue a') + unit('fort blue b', 0, 200) + unit('bastion red', 500);
  const { setup, mods } = battleOf(units + lasting(100) + logic, FORT).battle;
  const simulation = new Simulation({ setup, mods });
  const battleView = new BattleView(setup, simulation.advance(0));
  const play = (ticks, afterTick = () => undefined) => {
    for (let tick = 0; tick < ticks; tick++) {
      battleView.take(simulation.advance(1));
      afterTick();
    }
  };
  return { simulation, battleView, play };
}

test('a frame tells only of the decks that are asked for', () => {
  const { simulation } = start();
  expect(simulation.advance(1).decks).toEqual([]);
  simulation.watchDecks([1, 2, 7]);
  expect(simulation.advance(1).decks.map(({ unit, people }) => [unit, people.length])).toEqual([[1, 5]]);
});

test('people are drawn without jumps, as they set out, turn and arrive', () => {
  const { simulation, battleView, play } = start();
  simulation.watchDecks([0]);
  const spots = [];
  play(600, () => spots.push(battleView.decks.get(0).people.map((figure) => spotOfFigure(figure, 0))));
  const steps = spots
    .slice(1)
    .flatMap((now, tick) => now.map(({ x, y }, i) => Math.hypot(x - spots[tick][i].x, y - spots[tick][i].y)));
  const longest = Math.max(...steps) / battleView.hullOf(0).deck.cellSize;
  expect(longest).toBeGreaterThan(0.09);
  expect(longest).toBeLessThan(0.25);
});

test('a gun waits for its first rounds, fires at its rate, and is unmanned once its gunner is sent away', () => {
  const { simulation, battleView, play } = start();
  expect(hindranceOf(battleView, 0)).toBe('waits for ammunition');
  play(300);
  simulation.watchDecks([0]);
  play(60);
  expect([hindranceOf(battleView, 0), rateOfFire(battleView, 0, 0)]).toEqual([undefined, undefined]);
  play(541);
  expect(rateOfFire(battleView, 0, 0)).toBe(2);
  battleView.take(
    simulation.advance(1, undefined, [{ type: 'man', unit: 0, people: [0, 1, 2, 3, 4], post: 0 }]),
  );
  expect(hindranceOf(battleView, 0)).toBe('unmanned');
});

test('posts of one name are numbered', () => {
  expect(postNames(start().battleView.hullOf(0).deck)).toEqual(['Supply 1', 'Supply 2', 'Gun']);
});

test("a ship's casualties add up in one line of the feed", () => {
  const { battleView, play } = start(
    trigger('<time after="0"/>', '<damage unit="a" amount="100"/>', 'repeat="true" interval="1"'),
  );
  const lines = new Set();
  play(400, () => battleView.news.forEach(({ text }) => lines.add(text)));
  expect(lines.size).toBeGreaterThan(1);
  expect(battleView.news.filter(({ topic }) => topic).map(({ text }) => text)).toEqual([
    `has lost ${5 - battleView.frame.units.crew[0]} of its crew`,
  ]);
});
