import {
  cellBeside,
  CORRIDOR,
  type DeckPlan,
  middleOfCell,
  type PlannedPost,
} from '../../core/content/deck-plan';
import type { PostKind } from '../../core/content/definitions/deck';
import type { Point } from '../../core/math/vector';
import { INK, mix } from './colors';

export const POST_COLORS: Record<PostKind, string> = {
  weapon: '#ff9d6b',
  thruster: INK.energy,
  cockpit: INK.shield,
  supply: INK.gold,
};

/** Floors that are faster or slower than the plain corridor have colours of their own. */
export const DECK_COLORS = {
  wall: '#0a101a',
  edge: '#6f89ad',
  corridor: '#26354b',
  fast: '#1f5558',
  slow: '#4a3c2e',
};

/** SVG paths to be stroked, in a square from -10 to 10: a sight, a flame, a helm and three rounds. */
export const POST_GLYPHS: Record<PostKind, string> = {
  weapon: 'M4.5 0a4.5 4.5 0 1 0-9 0a4.5 4.5 0 1 0 9 0M0-7v4M0 7v-4M-7 0h4M7 0h-4',
  thruster: 'M6-3v6l-5 2v-10zM-2-3h-3M-2 0h-5M-2 3h-3',
  cockpit: 'M7 0l-12 5.5l3-5.5l-3-5.5z',
  supply: 'M-4.5-4v9M0-5.5v10.5M4.5-4v9M-7 5h14',
};

/** The side of a cell on the screen, in pixels, from which tiles and glyphs show. */
const DETAIL_PIXELS = 7;
/** The corners of a cell, clockwise. The side toward each direction of `cellBeside` runs from one to the next. */
const CORNERS = [
  [1, 0],
  [1, 1],
  [0, 1],
  [0, 0],
  [1, 0],
];

/** The paths from which a plan is painted, in cells. */
interface DeckArt {
  /** The walls that touch a floor. Those beyond are left to the hull. */
  walls: Path2D;
  edges: Path2D;
  tiles: Path2D;
  floors: Map<string, Path2D>;
  posts: { floor: Path2D; rim: Path2D; glyph: Path2D }[];
}

/** Where a post's glyph is: in the middle of a rectangle, and in the middle cell of any other shape. */
export function heartOfPost(plan: DeckPlan, { cells, cell }: PlannedPost): Point {
  const [first, last] = [middleOfCell(plan, cells[0]), middleOfCell(plan, cells[cells.length - 1])];
  const isRectangle = (last.x - first.x + 1) * (last.y - first.y + 1) === cells.length;
  return isRectangle ? { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2 } : middleOfCell(plan, cell);
}

/** Some cells as squares, each grown by a margin. */
export function squaresOf(plan: DeckPlan, cells: Iterable<number>, margin = 0): Path2D {
  const path = new Path2D();
  for (const cell of cells) {
    const { x, y } = middleOfCell(plan, cell);
    path.rect(x - 0.5 - margin, y - 0.5 - margin, 1 + 2 * margin, 1 + 2 * margin);
  }
  return path;
}

/** The line around some cells. */
export function rimOf(plan: DeckPlan, cells: readonly number[]): Path2D {
  const inside = new Set(cells);
  const path = new Path2D();
  for (const cell of cells) {
    const { x, y } = middleOfCell(plan, cell);
    for (let side = 0; side < 4; side++) {
      if (inside.has(cellBeside(plan, cell, side))) continue;
      path.moveTo(x - 0.5 + CORNERS[side][0], y - 0.5 + CORNERS[side][1]);
      path.lineTo(x - 0.5 + CORNERS[side + 1][0], y - 0.5 + CORNERS[side + 1][1]);
    }
  }
  return path;
}

function buildArt(plan: DeckPlan, corridorSpeed: number): DeckArt {
  const { speeds, marks } = plan;
  const open = [...speeds.keys()].filter((cell) => speeds[cell] > 0);
  const paceOf = (cell: number): number =>
    marks[cell] === CORRIDOR ? 0 : Math.sign(speeds[cell] - corridorSpeed);
  const floors = [DECK_COLORS.slow, DECK_COLORS.corridor, DECK_COLORS.fast].map((color, index) => {
    const cells = open.filter((cell) => paceOf(cell) === index - 1);
    return [color, squaresOf(plan, cells)] as const;
  });
  const posts = plan.posts.map((post) => {
    const { cells, declared } = post;
    const { x, y } = heartOfPost(plan, post);
    const glyph = new Path2D();
    glyph.addPath(new Path2D(POST_GLYPHS[declared.kind]), new DOMMatrix().translate(x, y).scale(0.05));
    return { floor: squaresOf(plan, cells), rim: rimOf(plan, cells), glyph };
  });
  return {
    walls: squaresOf(plan, open, 0.3),
    edges: rimOf(plan, open),
    tiles: squaresOf(plan, open, -0.06),
    floors: new Map(floors),
    posts,
  };
}

const arts = new WeakMap<DeckPlan, DeckArt>();

interface DeckLook {
  /** The side of a cell on the screen. */
  pixels: number;
  /** The deck's own `speed`, against which other floors are fast or slow. */
  corridorSpeed: number;
  /** A post that is not at work is dark, with a red rim. */
  isIdle?: (post: number) => boolean;
}

/** Paints a plan on a context whose unit is one cell, and whose origin is the plan's first corner. */
export function paintDeckPlan(context: CanvasRenderingContext2D, plan: DeckPlan, look: DeckLook): void {
  const { pixels, corridorSpeed, isIdle } = look;
  let art = arts.get(plan);
  if (!art) arts.set(plan, (art = buildArt(plan, corridorSpeed)));
  const fill = (path: Path2D, color: string): void => {
    context.fillStyle = color;
    context.fill(path);
  };
  const stroke = (path: Path2D, color: string, width: number): void => {
    context.strokeStyle = color;
    context.lineWidth = Math.max(width, 1 / pixels);
    context.stroke(path);
  };
  context.save();
  context.lineCap = context.lineJoin = 'round';
  fill(art.walls, DECK_COLORS.wall);
  for (const [color, path] of art.floors) fill(path, color);
  if (pixels >= DETAIL_PIXELS) fill(art.tiles, '#ffffff09');
  stroke(art.edges, DECK_COLORS.edge, 0.05);
  art.posts.forEach(({ floor, rim, glyph }, post) => {
    const color = POST_COLORS[plan.posts[post].declared.kind];
    const isDark = isIdle?.(post) ?? false;
    fill(floor, mix(color, INK.table, isDark ? 0.9 : 0.66));
    stroke(rim, isDark ? INK.error : color, isDark ? 0.1 : 0.05);
    if (pixels >= DETAIL_PIXELS) stroke(glyph, isDark ? INK.derelict : color, 0.07);
  });
  context.restore();
}
