import FlatQueue from 'flatqueue';
import { nextRandom, seedRandom } from '../../core/math/random';
import type { Circle, Point } from '../../core/math/vector';

/** A scenario's rocks may not overlap, so those that lie on an earlier one are left out. */
function apartOnly(rocks: readonly Circle[]): Circle[] {
  const kept: Circle[] = [];
  for (const rock of rocks)
    if (kept.every(({ x, y, radius }) => Math.hypot(x - rock.x, y - rock.y) >= radius + rock.radius))
      kept.push(rock);
  return kept;
}

/** Rocks of 100 m that touch, or nearly, along lines through some corners, each given as x and y. */
export function wall(...corners: [number, number][]): Circle[] {
  const rocks = corners.flatMap(([x, y], number) => {
    if (number === 0) return { x, y, radius: 100 };
    const [fromX, fromY] = corners[number - 1];
    const count = Math.floor(Math.hypot(x - fromX, y - fromY) / (x === fromX || y === fromY ? 200 : 202));
    return Array.from({ length: count }, (_, i) => ({
      x: Math.round(fromX + ((x - fromX) * (i + 1)) / count),
      y: Math.round(fromY + ((y - fromY) * (i + 1)) / count),
      radius: 100,
    }));
  });
  return apartOnly(rocks);
}

/** 3 km wide and 2 km deep, with its bottom at x 1000 and its mouth toward the west. */
export const CUP = wall([-1000, -1500], [1000, -1500], [1000, 1500], [-1000, 1500]);

/** Rocks of three sizes, and walls among them. They leave (0, 0) and (width, 0) free. */
export function randomField(seed: number, rocks: number, walls: number, width: number): Circle[] {
  const random = seedRandom(seed);
  const next = (most: number): number => Math.floor(nextRandom(random) * most);
  const spot = (): [number, number] => [next(width), next(width) - width / 2];
  const loose = Array.from({ length: rocks }, () => {
    const [x, y] = spot();
    return { x, y, radius: [50, 100, 100, 250][next(4)] };
  });
  const joined = Array.from({ length: walls }, () => {
    const [x, y] = spot();
    const arm = (): [number, number] => [x + next(3000) - 1500, y + next(3000) - 1500];
    return wall(arm(), [x, y], arm());
  });
  return apartOnly([...joined.flat(), ...loose]).filter(({ x, y, radius }) =>
    [0, width].every((end) => Math.hypot(x - end, y) > radius + 150),
  );
}

/** A closed maze of square rooms, with one way between any two. The first room's middle is at (0, 0). */
export function maze(seed: number, rooms: number, size: number): Circle[] {
  const random = seedRandom(seed);
  const doors = new Set<string>();
  const seen = new Set(['0 0']);
  for (const trail = [[0, 0]]; trail.length > 0;) {
    const [x, y] = trail[trail.length - 1];
    const ways = [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ].filter((room) => room.every((at) => at >= 0 && at < rooms) && !seen.has(room.join(' ')));
    const room = ways.at(Math.floor(nextRandom(random) * ways.length));
    if (!room) trail.pop();
    else {
      seen.add(room.join(' '));
      doors.add(`${x + room[0]} ${y + room[1]}`);
      trail.push(room);
    }
  }
  const rocks: Circle[] = [];
  for (let x = -1; x < 2 * rooms; x++)
    for (let y = -1; y < 2 * rooms; y++) {
      if ((x + y) % 2 === 0 || doors.has(`${x} ${y}`)) continue;
      const [dx, dy] = x % 2 === 0 ? [1, 0] : [0, 1];
      const end = (way: number): [number, number] => [
        ((x + dx * way) * size) / 2,
        ((y + dy * way) * size) / 2,
      ];
      rocks.push(...wall(end(-1), end(1)));
    }
  return apartOnly(rocks);
}

/** The definitions that `propsOf` needs. */
export const ROCK_TYPES = [50, 100, 250]
  .map((radius) => `<scenery id="rock${radius}" radius="${radius}"/>`)
  .join('');

export function propsOf(rocks: readonly Circle[]): string {
  return rocks.map(({ x, y, radius }) => `<prop type="rock${radius}" x="${x}" y="${y}"/>`).join('');
}

/**
 * The length of the shortest way that keeps `room` metres from every rock, or Infinity. It shares nothing with the
 * planner: it tries every pair of corners of a polygon round each rock. With 16 corners it is under 2% too long.
 */
export function shortestPath(
  rocks: readonly Circle[],
  room: number,
  from: Point,
  to: Point,
  corners = 16,
): number {
  const isClear = (a: Point, b: Point): boolean => {
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const squared = dx * dx + dy * dy || 1;
    return rocks.every(({ x, y, radius }) => {
      const along = Math.max(0, Math.min(1, ((x - a.x) * dx + (y - a.y) * dy) / squared));
      return (a.x + dx * along - x) ** 2 + (a.y + dy * along - y) ** 2 >= (radius + room) ** 2;
    });
  };
  const apart = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
  const around = rocks.flatMap(({ x, y, radius }) =>
    Array.from({ length: corners }, (_, i) => {
      const [angle, away] = [
        (i * 2 * Math.PI) / corners,
        (radius + room + 0.01) / Math.cos(Math.PI / corners),
      ];
      return { x: x + Math.cos(angle) * away, y: y + Math.sin(angle) * away };
    }),
  );
  const points = [from, to, ...around.filter((point) => isClear(point, point))];
  const metres = points.map((_, i) => (i === 0 ? 0 : Infinity));
  const done = new Set<number>();
  const queue = new FlatQueue<number>();
  for (let at: number | undefined = 0; at !== undefined && at !== 1; at = queue.pop()) {
    if (done.has(at)) continue;
    done.add(at);
    for (let other = 1; other < points.length; other++) {
      const total = metres[at] + apart(points[at], points[other]);
      if (total >= metres[other] || !isClear(points[at], points[other])) continue;
      metres[other] = total;
      queue.push(other, total + apart(points[other], to));
    }
  }
  return metres[1];
}
