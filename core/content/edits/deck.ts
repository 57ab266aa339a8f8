import { LIMITS } from '../../limits';
import { distance, type Point } from '../../math/vector';
import { CORRIDOR, peopleAboard, peopleAtPosts, placeDeck, planOf, WALL, type DeckSize } from '../deck-plan';
import { post as postElement, type Deck, type Post, type PostKind } from '../definitions/deck';
import type { UnitType } from '../definitions/ship';
import { defaultsOf } from '../fields/read';
import { geometryOf } from '../geometry';

/** Changes to a deck, as values. `deck-text.ts` writes them into its XML. */

/** What a stroke lays down: a wall, a corridor, a floor, which the deck gains if it is new, or a post. */
export type Brush = { mark: string; speed?: number } | { kind: PostKind };

const INITIALS: Record<PostKind, string> = { weapon: 'G', thruster: 'T', cockpit: 'C', supply: 'S' };
const LETTERS = 'ABDEFHJKLMNPQRUVWXYZabcdefghjkmnpqrstuvwxyz';

export function rowsOf(marks: readonly string[], { width, height }: DeckSize): Deck['rows'] {
  return Array.from({ length: height }, (_, row) => ({
    tag: 'row',
    cells: marks.slice(row * width, (row + 1) * width).join(''),
  }));
}

/** A post that loses its last cell goes with it. */
function withMarks(deck: Deck, marks: readonly string[], grid: DeckSize = planOf(deck)): Deck {
  const [before, after] = [new Set(planOf(deck).marks), new Set(marks)];
  return {
    ...deck,
    rows: rowsOf(marks, grid),
    posts: deck.posts.filter(({ mark }) => after.has(mark) || !before.has(mark)),
  };
}

export function withoutPost(deck: Deck, { mark }: Post): Deck {
  return {
    ...deck,
    rows: deck.rows.map((row) => ({
      ...row,
      cells: Array.from(row.cells, (each) => (each === mark ? CORRIDOR : each)).join(''),
    })),
    posts: deck.posts.filter((post) => post.mark !== mark),
  };
}

/** The middle of a cell, on the hull. */
export function centreOfCell(type: UnitType, grid: DeckSize, cell: number): Point {
  const { left, top, cellSize } = placeDeck(grid, geometryOf(type).outline);
  return {
    x: left + ((cell % grid.width) + 0.5) * cellSize,
    y: top + (Math.floor(cell / grid.width) + 0.5) * cellSize,
  };
}

/** Nothing when the letters have run out. */
export function newPost(kind: PostKind, taken: readonly string[]): Post | undefined {
  const mark = Array.from(INITIALS[kind] + LETTERS).find((letter) => !taken.includes(letter));
  return mark === undefined
    ? undefined
    : { ...defaultsOf(postElement), mark, kind, crew: kind === 'supply' ? 3 : 1 };
}

/** The post that a stroke from a cell paints: the one of its kind that lies there, or a new one. Or why there is none. */
export function postFor(type: UnitType, kind: PostKind, cell: number): Post | string {
  const { deck, mounts } = type;
  const plan = planOf(deck);
  const ofKind = deck.posts.filter((each) => each.kind === kind);
  const known =
    ofKind.find(({ mark }) => mark === plan.marks[cell]) ??
    ofKind.find(({ mark }) => !plan.marks.includes(mark));
  if (known) return known;
  const post = newPost(kind, [...plan.marks, ...[...deck.posts, ...deck.floors].map(({ mark }) => mark)]);
  if (!post) return 'There is no letter left for another post.';
  if (kind !== 'weapon') return post;
  const here = centreOfCell(type, plan, cell);
  const mount = mounts
    .filter(({ id }) => !deck.posts.some((each) => each.mount === id))
    .sort((a, b) => distance(a, here) - distance(b, here))
    .at(0);
  return mount
    ? { ...post, mount: mount.id }
    : 'Every mount has a post. Start on one to enlarge it, or paint it over to move it.';
}

/** The cells from one to another, each side by side with the last, so that people can walk along them. */
export function cellsBetween({ width }: DeckSize, from: number, to: number): number[] {
  const [across, down] = [(to % width) - (from % width), Math.floor(to / width) - Math.floor(from / width)];
  const [columns, rows] = [Math.abs(across), Math.abs(down)];
  const cells = [from];
  for (let x = 0, y = 0; x < columns || y < rows;) {
    if ((x + 0.5) * rows < (y + 0.5) * columns) x++;
    else y++;
    cells.push(from + x * Math.sign(across) + y * Math.sign(down) * width);
  }
  return cells;
}

export function painted(type: UnitType, brush: Brush, cells: readonly number[]): UnitType {
  let { deck } = type;
  const laid = 'kind' in brush ? postFor(type, brush.kind, cells[0]) : brush;
  if (typeof laid === 'string') return type;
  const { mark } = laid;
  const isNew = ![...deck.floors, ...deck.posts].some((each) => each.mark === mark);
  if (isNew && 'kind' in laid) deck = { ...deck, posts: [...deck.posts, laid] };
  else if (isNew && 'speed' in laid && laid.speed)
    deck = { ...deck, floors: [...deck.floors, { tag: 'floor', mark, speed: laid.speed }] };
  const stroke = new Set(cells);
  const marks = planOf(deck).marks.map((old, cell) => (stroke.has(cell) ? mark : old));
  return { ...type, deck: withMarks(deck, marks) };
}

/** Grows with walls, or is cut, evenly at both ends, so that the plan stays in the middle of the hull. */
export function resized(type: UnitType, grid: DeckSize): UnitType {
  const old = planOf(type.deck);
  const [across, down] = [(grid.width >> 1) - (old.width >> 1), (grid.height >> 1) - (old.height >> 1)];
  const marks = Array.from({ length: grid.width * grid.height }, (_, cell) => {
    const [column, row] = [(cell % grid.width) - across, Math.floor(cell / grid.width) - down];
    return column >= 0 && column < old.width && row >= 0 && row < old.height
      ? old.marks[row * old.width + column]
      : WALL;
  });
  return { ...type, deck: withMarks(type.deck, marks, grid) };
}

export function idleAboard(type: UnitType): number {
  return peopleAboard(type) - peopleAtPosts(type);
}

export function withIdle(type: UnitType, idle: number): UnitType {
  const people = Math.min(peopleAtPosts(type) + idle, LIMITS.deckPeople);
  return people === peopleAboard(type) ? type : { ...type, hull: { ...type.hull, crew: people } };
}

/** As many stay idle as were. A post that is given another's mount hands it its own. */
export function withPost(type: UnitType, mark: string, change: Partial<Post>): UnitType {
  const mount = type.deck.posts.find((post) => post.mark === mark)?.mount;
  const posts = type.deck.posts.map((post) => {
    if (post.mark !== mark) return change.mount && post.mount === change.mount ? { ...post, mount } : post;
    const next = { ...post, ...change };
    return next.start === next.crew && 'start' in change ? { ...next, start: undefined } : next;
  });
  return withIdle({ ...type, deck: { ...type.deck, posts } }, idleAboard(type));
}
