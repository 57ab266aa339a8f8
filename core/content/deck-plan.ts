import { type Polygon, spanOf } from '../math/polygon';
import type { Point } from '../math/vector';
import { memoize } from '../memoize';
import type { Deck, Post } from './definitions/deck';
import type { UnitType } from './definitions/ship';

export const WALL = '#';
export const CORRIDOR = '.';

/** One patch of cells with a post's letter. */
export interface PlannedPost {
  declared: Post;
  cells: number[];
  /** The middle one of them, which decides its section. */
  cell: number;
  start: number;
}

/** A deck's rows as a grid. A cell's number is `row * width + column`. */
export interface DeckPlan {
  width: number;
  height: number;
  marks: string[];
  /** In cells a second. 0 for a wall, and for a mark that means nothing. */
  speeds: Float64Array;
  /** People can walk between cells that have the same number here. A wall has -1. */
  areas: Int32Array;
  /** In the order of their declarations. */
  posts: PlannedPost[];
}

export type DeckSize = Pick<DeckPlan, 'width' | 'height'>;

/** The cell beside another, or -1 off the plan. Directions 0 to 3 are noseward, starboard, tailward and port. */
export function cellBeside({ width, height }: DeckSize, cell: number, direction: number): number {
  const column = (cell % width) + (direction === 0 ? 1 : direction === 2 ? -1 : 0);
  const row = Math.floor(cell / width) + (direction === 1 ? 1 : direction === 3 ? -1 : 0);
  return column < 0 || column >= width || row < 0 || row >= height ? -1 : row * width + column;
}

/** The groups of touching cells that have the same key. Cells with none are left out. */
function patchesOf(grid: DeckSize, keyOf: (cell: number) => string | undefined): number[][] {
  const seen = new Uint8Array(grid.width * grid.height);
  const patches: number[][] = [];
  for (let first = 0; first < seen.length; first++) {
    const key = keyOf(first);
    if (seen[first] || key === undefined) continue;
    const patch = [first];
    seen[first] = 1;
    for (const cell of patch)
      for (let direction = 0; direction < 4; direction++) {
        const next = cellBeside(grid, cell, direction);
        if (next < 0 || seen[next] || keyOf(next) !== key) continue;
        seen[next] = 1;
        patch.push(next);
      }
    patches.push(patch.sort((a, b) => a - b));
  }
  return patches;
}

function buildPlan(deck: Deck): DeckPlan {
  const rows = deck.rows.map(({ cells }) => Array.from(cells));
  const grid = { width: rows.reduce((most, row) => Math.max(most, row.length), 0), height: rows.length };
  const marks = rows.flatMap((row) => Array.from({ length: grid.width }, (_, i) => row.at(i) ?? WALL));
  const speedOf = new Map([
    ...deck.posts.map(({ mark }) => [mark, deck.speed] as const),
    [CORRIDOR, deck.speed],
    ...deck.floors.map(({ mark, speed }) => [mark, speed] as const),
    [WALL, 0],
  ]);
  const speeds = Float64Array.from(marks, (mark) => speedOf.get(mark) ?? 0);
  const areas = new Int32Array(marks.length).fill(-1);
  patchesOf(grid, (cell) => (speeds[cell] > 0 ? CORRIDOR : undefined)).forEach((cells, area) => {
    for (const cell of cells) areas[cell] = area;
  });
  const declarations = new Map(deck.posts.map((post, order) => [post.mark, order]));
  const orderOf = ([cell]: number[]): number => declarations.get(marks[cell]) ?? 0;
  const posts = patchesOf(grid, (cell) =>
    speeds[cell] > 0 && declarations.has(marks[cell]) ? marks[cell] : undefined,
  )
    .sort((a, b) => orderOf(a) - orderOf(b))
    .map((cells) => {
      const declared = deck.posts[orderOf(cells)];
      return {
        declared,
        cells,
        cell: cells[(cells.length - 1) >> 1],
        start: declared.start ?? declared.crew,
      };
    });
  return { ...grid, marks, speeds, areas, posts };
}

export const planOf = memoize(buildPlan);

/** A mod may take a mount off a ship without redrawing its deck. The cells of its post are then only floor. */
export function workingPlanOf({ deck, mounts }: UnitType): DeckPlan {
  const plan = planOf(deck);
  const ids = new Set(mounts.map(({ id }) => id));
  return { ...plan, posts: plan.posts.filter(({ declared: { mount } }) => !mount || ids.has(mount)) };
}

export function hasDeck({ deck }: UnitType): boolean {
  return deck.rows.length > 0;
}

export function peopleAtPosts({ deck }: UnitType): number {
  return planOf(deck).posts.reduce((sum, { start }) => sum + start, 0);
}

/** Those who start at posts, and the rest of the hull's crew, who are idle. */
export function peopleAboard(type: UnitType): number {
  return Math.max(type.hull.crew, peopleAtPosts(type));
}

/** Where a plan lies on its hull, in metres: the outer corner of its first cell, and the side of a cell. */
export interface DeckPlace {
  left: number;
  top: number;
  cellSize: number;
}

/** The share of the outline's length or width that a deck takes. */
const FILL = 0.9;

export function placeDeck({ width, height }: DeckSize, outline: Polygon): DeckPlace {
  const [tail, nose] = spanOf(outline, 0);
  const [port, starboard] = spanOf(outline, 1);
  const cellSize = FILL * Math.min((nose - tail) / width, (starboard - port) / height);
  return {
    left: (tail + nose - width * cellSize) / 2,
    top: (port + starboard - height * cellSize) / 2,
    cellSize,
  };
}

/** The middle of a cell, in cells from the plan's first corner. */
export function middleOfCell({ width }: Pick<DeckSize, 'width'>, cell: number): Point {
  return { x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5 };
}

/** The same in metres on the hull. */
export function middleOf(placed: DeckSize & DeckPlace, cell: number): Point {
  const { x, y } = middleOfCell(placed, cell);
  return { x: placed.left + x * placed.cellSize, y: placed.top + y * placed.cellSize };
}
