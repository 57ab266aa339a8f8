import { nextRandom, seedRandom } from '../core/math/random';
import { distance, type Circle, type Point } from '../core/math/vector';
import type { Battle } from '../core/sim/battle';
import { TICKS_PER_DECISION, TICKS_PER_SECOND, ticksIn } from '../core/sim/clock';
import { MARGIN } from '../core/sim/navigation/helm';
import { routeLength } from '../core/sim/navigation/routes/plan';
import { step } from '../core/sim/step';
import { CUP, maze, propsOf, randomField, ROCK_TYPES, shortestPath } from '../tests/support/rocks';
import { battleFrom, fleets } from './fleets';
import { printTable } from './measure';

const SHIPS = {
  fighter: { radius: 12, engine: 'speed="260" acceleration="160" turn-rate="160"' },
  corvette: { radius: 30, engine: 'speed="140" acceleration="50" turn-rate="60"' },
  cruiser: { radius: 90, engine: 'speed="60" acceleration="12" turn-rate="14"' },
};
type Ship = keyof typeof SHIPS;

const TYPES = `<definitions>${ROCK_TYPES}${Object.entries(SHIPS)
  .map(([id, { radius, engine }]) => `<ship id="${id}"><hull radius="${radius}"/><engine ${engine}/></ship>`)
  .join('')}</definitions>`;
const START = { x: 0, y: 0 };
const LONGEST = 1800;
const WIDTH = 8000;

/** What it takes a ship to carry out a move from a standstill. The seconds are Infinity if it never does. */
function fly(
  ship: Ship,
  rocks: readonly Circle[],
  to: Point,
): { seconds: number; planned: number; touched: boolean } {
  const battle = battleFrom(
    TYPES,
    `<unit type="${ship}" faction="blue"><orders><move x="${to.x}" y="${to.y}"/></orders></unit>
     ${propsOf(rocks)}<objective><time after="${LONGEST}"/></objective>`,
  );
  const { state, units, space, rules } = battle;
  const planned = routeLength(battle, 0, to);
  const at = (): Point => ({ x: units.x[0], y: units.y[0] });
  const touches = (number: number, i: number): boolean =>
    i % 2 === 1 &&
    distance(at(), rules.obstacles[number]) < rules.obstacles[number].radius + SHIPS[ship].radius + 0.01;
  let touched = false;
  while (state.roster[0].orders.length > 0 && !state.result) {
    step(battle);
    touched ||= space.shores.some(touches);
  }
  const hasArrived = distance(at(), to) < SHIPS[ship].radius + 2 * MARGIN;
  return { seconds: hasArrived ? state.tick / TICKS_PER_SECOND : Infinity, planned, touched };
}

type Layout = [name: string, seeds: number, rocksFor: (seed: number) => Circle[], goal: Point];

const LAYOUTS: Layout[] = [
  ['The cup', 1, () => CUP, { x: 4000, y: 0 }],
  ['Rocks and walls', 40, (seed) => randomField(seed, 80, 4, WIDTH), { x: WIDTH, y: 0 }],
  ['Dense rocks', 20, (seed) => randomField(seed, 300, 0, WIDTH), { x: WIDTH, y: 0 }],
  ['Maze', 10, (seed) => maze(seed, 5, 1000), { x: 4000, y: 4000 }],
];

function compare([name, seeds, rocksFor, goal]: Layout, ship: Ship): string[] {
  const runs = Array.from({ length: seeds }, (_, seed) => rocksFor(seed + 1)).flatMap((rocks) => {
    const shortest = shortestPath(rocks, SHIPS[ship].radius + MARGIN, START, goal);
    if (shortest === Infinity) return [];
    const { seconds, planned, touched } = fly(ship, rocks, goal);
    const straight = fly(ship, [], { x: Math.round(shortest), y: 0 });
    return { length: planned / shortest, time: seconds / straight.seconds, touched };
  });
  const times = runs.map(({ time }) => time);
  return [
    `${name}, ${ship}`,
    `${runs.length}`,
    Math.max(...runs.map(({ length }) => length)).toFixed(2),
    (times.reduce((a, b) => a + b) / times.length).toFixed(2),
    Math.max(...times).toFixed(2),
    `${runs.filter(({ touched }) => touched).length}`,
  ];
}

function compareRoutes(): void {
  const ships = Object.keys(SHIPS) as Ship[];
  printTable(
    'Routes: beside a straight flight as long as the shortest path. The goal is at most 1.3 times its time.',
    [
      ['Field and ship', 'Fields', 'Worst length', 'Mean time', 'Worst time', 'Touched a rock'],
      ...LAYOUTS.flatMap((layout) => ships.map((ship) => compare(layout, ship))),
    ],
  );
}

const CROWD = 5000;
const ROCKS = 2000;
const CROWD_SECONDS = 12;

/** Rocks on a jittered grid: in the gap between two fleets that are far apart, or all over two that are mingled. */
function crowdAmong(layout: 'mingled' | 'far apart', count: number): Battle {
  const { types, units } = fleets(CROWD, layout);
  const random = seedRandom(count);
  const [left, width, columns] = layout === 'mingled' ? [0, 15_600, 45] : [8200, 11_400, 38];
  const rocks = Array.from({ length: count }, (_, i) => ({
    x: Math.round(left + (((i % columns) + nextRandom(random) * 0.6) * width) / columns),
    y: Math.round(((Math.floor(i / columns) + nextRandom(random) * 0.6) * width) / columns),
    radius: 50,
  }));
  // With short guns, fleets that are far apart have to cross the rocks.
  const short = types.replace(/range="\d+" speed/, 'range="1200" speed');
  return battleFrom(short.replace('</definitions>', `${ROCK_TYPES}</definitions>`), units + propsOf(rocks));
}

function timeCrowd(layout: 'mingled' | 'far apart', rocks: number): string[] {
  const battle = crowdAmong(layout, rocks);
  const ticks = Array.from({ length: ticksIn(CROWD_SECONDS) }, () => {
    const start = performance.now();
    step(battle);
    return performance.now() - start;
  }).slice(TICKS_PER_DECISION);
  return [
    `${layout}, ${rocks} rocks`,
    `${battle.state.roster.filter(({ route }) => route).length}`,
    `${(ticks.reduce((a, b) => a + b) / ticks.length).toFixed(1)} ms`,
    `${ticks.toSorted((a, b) => a - b)[Math.floor(ticks.length * 0.99)].toFixed(0)} ms`,
  ];
}

function timeCrowds(): void {
  printTable(`Routes: the first ${CROWD_SECONDS} s of ${CROWD} ships. A tick lasts 33 ms.`, [
    ['Fleets', 'Ships on a route', 'Mean tick', '99th percentile'],
    ...(['far apart', 'mingled'] as const).flatMap((layout) =>
      [0, ROCKS].map((rocks) => timeCrowd(layout, rocks)),
    ),
  ]);
}

export function benchRoutes(): Promise<void> {
  compareRoutes();
  timeCrowds();
  return Promise.resolve();
}
