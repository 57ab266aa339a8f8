import { LIMITS } from '../../limits';
import { contains, spanOf } from '../../math/polygon';
import { clamp, type Point } from '../../math/vector';
import { cellBeside, CORRIDOR, WALL } from '../deck-plan';
import type { Post } from '../definitions/deck';
import type { UnitType } from '../definitions/ship';
import { geometryOf } from '../geometry';
import { cellsBetween, centreOfCell, newPost, rowsOf } from './deck';

const METRES_A_CELL = 9;
const [FEWEST_CELLS, MOST_CELLS] = [7, 25];
const GUNS_A_SUPPLY = 2;
const MOST_GUNS = 40;

/** An odd number, so that a row lies on the keel. */
function odd(cells: number): number {
  return Math.max(3, Math.round(cells) | 1);
}

/**
 * A deck that works: gangways along the keel, a post under each mount with a passage to them, a supply
 * near every two guns and, on a ship, a thruster aft and a cockpit forward.
 */
export function withStartingDeck(type: UnitType): UnitType {
  const { outline } = geometryOf(type);
  const [[tail, nose], [port, starboard]] = [spanOf(outline, 0), spanOf(outline, 1)];
  const longest = Math.max(nose - tail, starboard - port, 1);
  const side = longest / clamp(longest / METRES_A_CELL + type.mounts.length / 2, FEWEST_CELLS, MOST_CELLS);
  const grid = { width: odd((nose - tail) / side), height: odd((starboard - port) / side) };
  const { width, height } = grid;
  const keel = (height >> 1) * width;
  const centres = Array.from({ length: width * height }, (_, cell) => centreOfCell(type, grid, cell));
  const isAboard = centres.map(({ x, y }) => contains(outline, x, y));
  const marks: string[] = centres.map((_, cell) =>
    isAboard[cell] && Math.abs(Math.floor(cell / width) - (height >> 1)) <= 1 ? CORRIDOR : WALL,
  );
  const posts: Post[] = [];

  const isFree = (cell: number): boolean => marks[cell] === WALL || marks[cell] === CORRIDOR;
  const place = (post: Post | undefined, near: Point): void => {
    const isApart = (cell: number): boolean =>
      [0, 1, 2, 3].every((way) => marks[cellBeside(grid, cell, way)] !== post?.mark);
    // Keeping to the row matters most, or a forked nose would draw the cockpit off the keel.
    const cost = (cell: number): number =>
      Math.abs(centres[cell].x - near.x) +
      4 * Math.abs(centres[cell].y - near.y) +
      (isAboard[cell] ? 0 : 4 * longest);
    const cell = [...marks.keys()]
      .filter((each) => isFree(each) && isApart(each))
      .sort((a, b) => cost(a) - cost(b))
      .at(0);
    if (!post || cell === undefined) return;
    const onKeel = keel + (cell % width);
    for (const each of [
      ...cellsBetween(grid, cell, onKeel),
      ...cellsBetween(grid, onKeel, keel + (width >> 1)),
    ])
      if (isFree(each)) marks[each] = CORRIDOR;
    marks[cell] = post.mark;
    if (!posts.includes(post)) posts.push(post);
  };
  const taken = (): string[] => [...marks, ...type.deck.floors.map(({ mark }) => mark)];

  const y = (port + starboard) / 2;
  if (type.tag === 'ship') {
    place(newPost('cockpit', taken()), { x: nose, y });
    place(newPost('thruster', taken()), { x: tail, y });
  }
  const supply = newPost('supply', taken());
  // A mount for which there is no room or no letter gets no post, and so needs nobody.
  const guns = type.mounts.slice(0, Math.min(MOST_GUNS, marks.length >> 2)).sort((a, b) => a.x - b.x);
  for (const mount of guns) {
    const post = newPost('weapon', taken());
    place(post && { ...post, mount: mount.id }, mount);
  }
  for (let i = 0; i < guns.length; i += GUNS_A_SUPPLY) {
    const [a, b = a] = guns.slice(i, i + GUNS_A_SUPPLY);
    place(supply, { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  }
  return {
    ...type,
    hull: { ...type.hull, crew: Math.min(type.hull.crew, LIMITS.deckPeople) },
    deck: { ...type.deck, rows: rowsOf(marks, grid), posts },
  };
}
