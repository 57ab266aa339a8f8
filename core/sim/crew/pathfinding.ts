import FlatQueue from 'flatqueue';
import { cellBeside, type DeckPlan } from '../../content/deck-plan';
import { LIMITS } from '../../limits';

/** A plan as a graph. A way is `cell * 4 + direction`, and `direction ^ 2` is the opposite direction. */
export interface Floor {
  /** For each way, the cell that it leads to, or -1. */
  exits: Int32Array;
  /** The seconds that it takes to cross each cell. */
  crossing: Float64Array;
  /** 1 for the cells of posts, where there is room to pass. */
  roomy: Uint8Array;
}

export function floorOf(plan: DeckPlan): Floor {
  const { speeds, posts } = plan;
  const exits = Int32Array.from({ length: speeds.length * 4 }, (_, way) => {
    const next = cellBeside(plan, way >> 2, way & 3);
    return next >= 0 && speeds[next] > 0 ? next : -1;
  });
  const roomy = new Uint8Array(speeds.length);
  for (const { cells } of posts) for (const cell of cells) roomy[cell] = 1;
  return { exits, roomy, crossing: speeds.map((speed) => 1 / speed) };
}

const queue = new FlatQueue<number>();

/** The seconds from each cell to the nearest of some goals on an empty deck, or Infinity. It is the estimate that A* uses. */
export function timesTo({ exits, crossing }: Floor, goals: readonly number[]): Float64Array {
  const times = new Float64Array(crossing.length).fill(Infinity);
  queue.clear();
  for (const goal of goals) queue.push(goal, (times[goal] = 0));
  for (let cell = queue.pop(); cell !== undefined; cell = queue.pop()) {
    const time = times[cell] + crossing[cell];
    for (const next of exits.subarray(cell * 4, cell * 4 + 4))
      if (next >= 0 && time < times[next]) queue.push(next, (times[next] = time));
  }
  return times;
}

/** What each planned path adds to the time assumed for a cell. One that comes the other way is the one that slows. */
const ANY_SCENT = 0.01;
const ONCOMING_SCENT = 2;
/** Of equally good cells, the search goes on with the one nearest to the goal. */
const HASTE = 1.000001;

const spent = new Float64Array(LIMITS.deckCells);
const cameBy = new Uint8Array(LIMITS.deckCells);
const closed = new Uint8Array(LIMITS.deckCells);

/** The last path found, as directions from its end back to its start. It is shared, because there are dozens a tick. */
export const found = new Uint8Array(LIMITS.deckCells);

/**
 * A* from a cell to where `times` is 0. `scent` counts, for each way, the planned paths that enter that
 * cell in that direction, and `weight` is how much they are heeded. Returns the number of steps in `found`.
 */
export function findPath(
  { exits, crossing, roomy }: Floor,
  start: number,
  times: Float64Array,
  scent: Int16Array,
  weight: number,
): number {
  spent.fill(Infinity, 0, crossing.length);
  closed.fill(0, 0, crossing.length);
  spent[start] = 0;
  queue.clear();
  let cell: number | undefined = start;
  for (; cell !== undefined && times[cell] > 0; cell = queue.pop()) {
    if (closed[cell]) continue;
    closed[cell] = 1;
    for (let direction = 0; direction < 4; direction++) {
      const next = exits[cell * 4 + direction];
      if (next < 0 || closed[next]) continue;
      const ways = next * 4;
      const all = scent[ways] + scent[ways + 1] + scent[ways + 2] + scent[ways + 3];
      const crowding = roomy[next] ? 0 : ANY_SCENT * all + ONCOMING_SCENT * scent[ways + (direction ^ 2)];
      const time = spent[cell] + crossing[next] * (1 + weight * crowding);
      if (time >= spent[next]) continue;
      spent[next] = time;
      cameBy[next] = direction;
      queue.push(next, time + times[next] * HASTE);
    }
  }
  let steps = 0;
  for (let at = cell ?? start; at !== start; at = exits[at * 4 + (cameBy[at] ^ 2)])
    found[steps++] = cameBy[at];
  return steps;
}
