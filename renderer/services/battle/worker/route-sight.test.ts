import { expect, it } from 'vitest';
import { hashBattle } from '../../../../core/sim/save';
import { obey } from '../../../../core/sim/player/obey';
import { battleOf, lasting, unit } from '../../../../tests/support/battle';
import { CUP, propsOf, ROCK_TYPES } from '../../../../tests/support/rocks';
import { RouteSight } from './route-sight';

function inCup(...places) {
  const fight = battleOf(unit('scout blue') + propsOf(CUP) + lasting(100), ROCK_TYPES);
  for (const [x, y] of places)
    obey(fight.battle, { type: 'order', units: [0], order: { tag: 'move', x, y }, queue: true });
  return fight;
}

it('shows, before the clock runs and without changing the battle, the route that the ship then flies', () => {
  const fight = inCup([4000, 200]);
  const before = hashBattle(fight.battle);
  const [[, [[shown]]]] = new RouteSight().of(fight.battle, [0]);
  expect(hashBattle(fight.battle)).toBe(before);
  expect(shown.points.length).toBeGreaterThan(2);
  expect(fight.run(0.1).battle.state.roster[0].route.points).toEqual(shown.points);
});

it('goes on with a queued order from where the one before it really ends', () => {
  const [[, [[first], [second]]]] = new RouteSight().of(inCup([950, 100], [3000, 100]).battle, [0]);
  expect(first.arrives).toBe(false);
  expect(first.points.at(-1).x).toBeLessThan(1000);
  expect(second.points.some(({ x }) => x < -1000)).toBe(true);
});

it('does not show the old route for a new order', () => {
  const { battle } = inCup([4000, 200]).run(2);
  obey(battle, { type: 'order', units: [0], order: { tag: 'move', x: -500, y: 0 }, queue: false });
  expect(new RouteSight().of(battle, [0])[0][1][0][0].points).toEqual([{ x: -500, y: 0 }]);
});
