import { expect, it } from 'vitest';
import { battleOf, lasting, ordered, unit } from '../../../../tests/support/battle';
import { expectResumes } from '../../../../tests/support/resuming';
import { maze, propsOf, randomField, ROCK_TYPES, shortestPath, wall } from '../../../../tests/support/rocks';
import { MARGIN } from '../helm';
import { nearestReachable, routeLength } from './plan';

const START = { x: 0, y: 0 };
const RADIUS = 20;

function sentTo({ x, y }, rocks) {
  return battleOf(
    ordered('scout blue', 0, 0, `<move x="${x}" y="${y}"/>`) + propsOf(rocks) + lasting(900),
    ROCK_TYPES,
  );
}

function secondsOf(fight) {
  while (fight.battle.state.roster[0].orders.length > 0 && !fight.battle.state.result) fight.run(0.2);
  return fight.ending().seconds;
}

it.each([1, 2, 3, 4, 5, 6])(
  'in random field %i, a route takes at most 1.3 times the time of the shortest',
  (seed) => {
    const [rocks, goal] = [randomField(seed, 25, 3, 4000), { x: 4000, y: 0 }];
    const shortest = shortestPath(rocks, RADIUS + MARGIN, START, goal, 12);
    const fight = sentTo(goal, rocks);
    expect(shortest).toBeGreaterThan(4000);
    expect(routeLength(fight.battle, 0, goal) / shortest).toBeCloseTo(1, 1);
    expect(secondsOf(fight)).toBeLessThan(1.3 * secondsOf(sentTo({ x: Math.round(shortest), y: 0 }, [])));
    expect(fight.unit('blue').x).toBeGreaterThan(3950);
  },
);

it('a place outside a closed maze has no route, and gives way to the nearest inside', () => {
  const { battle } = sentTo(START, maze(1, 3, 600));
  expect(routeLength(battle, 0, { x: 5000, y: 1100 })).toBe(Infinity);
  const nearest = nearestReachable(battle, 0, { x: 5000, y: 1100 });
  expect(nearest.x).toBeCloseTo(1394, -1);
  expect(routeLength(battle, 0, nearest)).toBeLessThan(Infinity);
});

it('an enemy that is walled in ends in a stalemate, with the attacker lying beside the wall', () => {
  const ring = wall([2000, -400], [2800, -400], [2800, 400], [2000, 400], [2000, -400]);
  const fight = battleOf(unit('scout blue') + unit('buoy red', 2300) + propsOf(ring), ROCK_TYPES).run(200);
  expect(fight.ending().seconds).toBeLessThan(120);
  expect(fight.unit('blue').speed).toBeLessThan(5);
  expect(fight.distance('blue', 'red')).toBeLessThan(470);
});

it('ships that wait for their turn to plan are all served, and resume exactly meanwhile', () => {
  const crowd = Array.from({ length: 16 }, (_, i) =>
    ordered(
      `scout blue s${i}`,
      (i % 4) * 600,
      (i >> 2) * 600,
      `<move x="${4200 - (i % 4) * 600}" y="${4200 - (i >> 2) * 600}"/>`,
    ),
  );
  const fight = battleOf(crowd.join('') + propsOf(maze(1, 8, 600)) + lasting(100), ROCK_TYPES).run(0.1);
  const routed = () => fight.battle.state.roster.filter(({ route }) => route).length;
  expect(routed()).toBeLessThan(12);
  expectResumes(fight, 2);
  expect(routed()).toBe(16);
});
