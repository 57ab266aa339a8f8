import type { Battle } from '../core/sim/battle';
import { ticksIn } from '../core/sim/clock';
import { step } from '../core/sim/step';
import { battleFrom, fleets } from './fleets';
import { printTable } from './measure';

const SHIPS = 200;
const SECONDS = 150;
/** These pay for the compiler, and for the first rounds to reach the guns. */
const WARM_UP = 20;

function deckOf(rows: readonly string[], posts: string, attributes = ''): string {
  return `<deck ${attributes}>${rows.map((row) => `<row>${row}</row>`).join('')}${posts}</deck>`;
}

/** Thirty people, of whom 22 carry single rounds a long way round, so that they are always on the move. */
const BUSY_DECK = deckOf(
  [
    'TT#......#......#.....##',
    '...........##...........',
    'SS..#..#........#..#..FF',
    'SS..#..#..####..#..#..FF',
    '....#..#........#..#....',
    'SS.........##.........AA',
    'SS..#..#........#..#..AA',
    '..#......#......#.....CC',
  ],
  `<post mark="C" kind="cockpit" crew="2"/><post mark="T" kind="thruster" crew="2"/><post mark="S" kind="supply" crew="11"/>
   <post mark="F" mount="fore" crew="2" load="1" magazine="40"/><post mark="A" mount="aft" crew="2" load="1" magazine="40"/>`,
);

function count(column: Int32Array, rows: number, isCounted: (value: number) => boolean): number {
  return column.subarray(0, rows).filter(isCounted).length;
}

function timeCrews(): void {
  const { types, units } = fleets(SHIPS, 'mingled');
  const lasting = types.replaceAll('health="3000"', 'health="30000"');
  const [plain, crewed] = [lasting, lasting.replace('<tactics', `${BUSY_DECK}<tactics`)].map((each) => ({
    battle: battleFrom(each, units),
    ticks: [] as number[],
  }));
  for (let tick = 0; tick < ticksIn(SECONDS); tick++)
    for (const { battle, ticks } of [plain, crewed]) {
      battle.events = [];
      const start = performance.now();
      step(battle);
      if (tick >= ticksIn(WARM_UP)) ticks.push(performance.now() - start);
    }
  const { people, state } = crewed.battle;
  if (state.result || people.count !== SHIPS * 30) throw new Error('the crewed battle is not in progress');
  const [alive, walking] = [
    count(people.alive, people.count, Boolean),
    count(people.direction, people.count, (each) => each >= 0),
  ];
  const figures = [plain, crewed].map(({ ticks }) => [
    ticks.reduce((a, b) => a + b) / ticks.length,
    ticks.toSorted((a, b) => a - b)[Math.floor(ticks.length * 0.99)],
  ]);
  const inMs = (values: number[]): string[] => values.map((value) => `${value.toFixed(2)} ms`);
  printTable(
    `Crews: ${SHIPS} ships of 30. At the end ${alive} are alive and ${walking} walk. The goal is 2 ms added.`,
    [
      ['', 'Mean tick', '99th percentile'],
      ['No decks', ...inMs(figures[0])],
      ['Decks', ...inMs(figures[1])],
      ['Added', ...inMs(figures[1].map((value, i) => value - figures[0][i]))],
    ],
  );
}

const LANE = 'S............G';
const CORRIDOR_SECONDS = 600;

function rangeWith(rows: string[], scent: number, carriers: number): Battle {
  const posts = `<post mark="S" kind="supply" crew="${carriers}"/><post mark="G" mount="gun" load="2" magazine="60"/>`;
  return battleFrom(
    `<definitions><weapon id="gun" damage="1" reload="0.05"/><turret id="gun" weapon="gun"/>
     <station id="fort"><mount id="gun" turret="gun"/>${deckOf(rows, posts, `scent="${scent}"`)}</station>
     <station id="butt"><section health="1e9"/></station></definitions>`,
    '<unit type="fort" faction="blue"/><unit type="butt" faction="red" x="500"/>',
  );
}

function rateOfFire(battle: Battle): number {
  while (battle.state.tick < ticksIn(WARM_UP)) step(battle);
  const before = battle.units.shotsFired[0];
  for (let tick = 0; tick < ticksIn(CORRIDOR_SECONDS); tick++) step(battle);
  return ((battle.units.shotsFired[0] - before) * 60) / CORRIDOR_SECONDS;
}

function compareCorridors(): void {
  const rows = [6, 12, 20].map((carriers) => {
    const [single, double, blind] = [
      rangeWith([LANE], 1, carriers),
      rangeWith([LANE, LANE], 1, carriers),
      rangeWith([LANE, LANE], 0, carriers),
    ].map(rateOfFire);
    const gain = (rate: number): string => `${rate.toFixed(0)} (+${((rate / single - 1) * 100).toFixed(0)}%)`;
    return [`${carriers}`, single.toFixed(0), gain(double), gain(blind)];
  });
  printTable('Corridors: shots a minute from a gun that is twelve cells from its supply.', [
    ['Carriers', 'Single', 'Double', 'Double, no scent'],
    ...rows,
  ]);
}

export function benchCrews(): Promise<void> {
  timeCrews();
  compareCorridors();
  return Promise.resolve();
}
