import type { Geometry } from '../../content/geometry';
import { contains, rayToPolygon } from '../../math/polygon';
import { cos, sin } from '../../math/trig';
import { clamp } from '../../math/vector';
import type { Battle } from '../battle';
import { areHostile } from '../hostility';

export const NOTHING = -1;
export const SCENERY = -2;

/** How far along the last ray it met something, from 0 to 1. */
export const contact = { share: 0 };

/** Whether a stretch that starts at (x, y) from a body's centre comes within its extent. */
function comesNear({ extent }: Geometry, x: number, y: number, dx: number, dy: number): boolean {
  const along = clamp(-(x * dx + y * dy) / (dx * dx + dy * dy + 1e-12), 0, 1);
  const nearX = x + dx * along;
  const nearY = y + dy * along;
  return nearX * nearX + nearY * nearY <= extent * extent;
}

/** How far along that stretch it meets the outline of a body that is turned by the angle with this sine and cosine. */
function meetOutline(
  { outline }: Geometry,
  s: number,
  c: number,
  x: number,
  y: number,
  dx: number,
  dy: number,
): number {
  const localX = x * c + y * s;
  const localY = y * c - x * s;
  if (contains(outline, localX, localY)) return 0;
  return rayToPolygon(outline, localX, localY, dx * c + dy * s, dy * c - dx * s);
}

/**
 * Follows a shot from (x, y) by (dx, dy), which takes it `seconds`, and returns the first enemy of the
 * faction that it meets, SCENERY or NOTHING. Each unit is tested along the shot's whole path relative
 * to that unit, so nothing is fast or thin enough to pass through.
 */
export function castRay(
  battle: Battle,
  faction: number,
  x: number,
  y: number,
  dx: number,
  dy: number,
  seconds: number,
): number {
  const { grid, obstacleGrid, units, rules, sines, cosines } = battle;
  let struck = NOTHING;
  let least = 1 + 1e-9;
  // A long ray is searched a cell at a time, so that it costs its length and not the area of its box.
  const pieces = Math.floor((Math.abs(dx) + Math.abs(dy)) / grid.cellSize) + 1;
  for (let piece = 0; piece < pieces && piece / pieces < least; piece++) {
    const left = x + (dx * (dx < 0 ? piece + 1 : piece)) / pieces;
    const top = y + (dy * (dy < 0 ? piece + 1 : piece)) / pieces;
    const right = left + Math.abs(dx) / pieces;
    const bottom = top + Math.abs(dy) / pieces;

    for (let i = grid.search(left, top, right, bottom) - 1; i >= 0; i--) {
      const unit = grid.found[i];
      if (!areHostile(battle, faction, units.faction[unit])) continue;
      const hull = rules.hulls[units.hull[unit]];
      const fromX = x - units.x[unit];
      const fromY = y - units.y[unit];
      const byX = dx - units.vx[unit] * seconds;
      const byY = dy - units.vy[unit] * seconds;
      if (!comesNear(hull, fromX, fromY, byX, byY)) continue;
      const share = meetOutline(hull, sines[unit], cosines[unit], fromX, fromY, byX, byY);
      if (share < least) [struck, least] = [unit, share];
    }
    if (rules.obstacles.length === 0) continue;
    for (let i = obstacleGrid.search(left, top, right, bottom) - 1; i >= 0; i--) {
      const rock = rules.obstacles[obstacleGrid.found[i]];
      if (!comesNear(rock, x - rock.x, y - rock.y, dx, dy)) continue;
      const share = meetOutline(rock, sin(rock.heading), cos(rock.heading), x - rock.x, y - rock.y, dx, dy);
      if (share < least) [struck, least] = [SCENERY, share];
    }
  }
  contact.share = least;
  return struck;
}
