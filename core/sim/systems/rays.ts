import type { Geometry } from '../../content/geometry';
import { contains, rayToPolygon } from '../../math/polygon';
import { clamp } from '../../math/vector';
import type { Battle } from '../battle';
import type { Gun } from '../gun';
import { areHostile } from '../hostility';
import { DERELICT, IN_SPACE } from '../state';
import { strike } from './damage';

export const NOTHING = -1;
export const SCENERY = -2;

/** How far along the last ray it met something, from 0 to 1. */
export const contact = { share: 0.5 };

/** Shots hit enemies that are in space and have not surrendered, and pass through everyone else. */
export function canBeHit(battle: Battle, faction: number, unit: number): boolean {
  const { units } = battle;
  return (
    areHostile(battle, faction, units.faction[unit]) &&
    units.status[unit] <= DERELICT &&
    units.location[unit] === IN_SPACE
  );
}

/** Whether a stretch that starts at (x, y) from a centre comes within some radius of it. */
export function comesWithin(radius: number, x: number, y: number, dx: number, dy: number): boolean {
  const along = clamp(-(x * dx + y * dy) / (dx * dx + dy * dy + 1e-12), 0, 1);
  const nearX = x + dx * along;
  const nearY = y + dy * along;
  return nearX * nearX + nearY * nearY <= radius * radius;
}

/** How far along such a stretch it enters the circle. 1 when it does not. */
function shareBefore(radius: number, x: number, y: number, dx: number, dy: number): number {
  const outside = x * x + y * y - radius * radius;
  if (outside <= 0) return 0;
  const toward = -(x * dx + y * dy);
  const root = toward * toward - (dx * dx + dy * dy) * outside;
  return toward <= 0 || root < 0 ? 1 : Math.min(1, outside / (toward + Math.sqrt(root)));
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
 * The share of a path on which a faction's shot can meet nothing, wherever units go within their
 * leeway. Neutrals count too, since they may turn hostile meanwhile.
 */
export function shareClear(
  { space, units, rules }: Battle,
  faction: number,
  x: number,
  y: number,
  dx: number,
  dy: number,
): number {
  const { grid, obstacles } = space;
  const { sides, hulls } = rules;
  let least = 1;
  for (let i = grid.searchAlong(x, y, dx, dy) - 1; i >= 0; i--) {
    const unit = grid.found[i];
    if (sides[units.faction[unit]] === sides[faction] || units.status[unit] > DERELICT) continue;
    const share = shareBefore(
      hulls[units.hull[unit]].extent + units.leeway[unit],
      x - units.anchorX[unit],
      y - units.anchorY[unit],
      dx,
      dy,
    );
    if (share < least) least = share;
  }
  for (let i = rules.obstacles.length > 0 ? obstacles.searchAlong(x, y, dx, dy) - 1 : -1; i >= 0; i--) {
    const rock = rules.obstacles[obstacles.found[i]];
    least = Math.min(least, shareBefore(rock.extent, x - rock.x, y - rock.y, dx, dy));
  }
  return least;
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
  solid: boolean,
): number {
  const { units, rules, sines, cosines } = battle;
  const { grid, obstacles } = battle.space;
  let struck = NOTHING;
  let least = 1 + 1e-9;
  for (let i = grid.searchAlong(x, y, dx, dy) - 1; i >= 0; i--) {
    const unit = grid.found[i];
    if (!canBeHit(battle, faction, unit)) continue;
    const hull = rules.hulls[units.hull[unit]];
    const fromX = x - units.x[unit];
    const fromY = y - units.y[unit];
    const byX = dx - units.vx[unit] * seconds;
    const byY = dy - units.vy[unit] * seconds;
    if (!comesWithin(hull.extent, fromX, fromY, byX, byY)) continue;
    const share = meetOutline(hull, sines[unit], cosines[unit], fromX, fromY, byX, byY);
    if (share > least || (share === least && unit > struck)) continue;
    struck = unit;
    least = share;
  }
  for (
    let i = solid && rules.obstacles.length > 0 ? obstacles.searchAlong(x, y, dx, dy) - 1 : -1;
    i >= 0;
    i--
  ) {
    const rock = rules.obstacles[obstacles.found[i]];
    if (!comesWithin(rock.extent, x - rock.x, y - rock.y, dx, dy)) continue;
    const share = meetOutline(rock, rock.sine, rock.cosine, x - rock.x, y - rock.y, dx, dy);
    if (share >= least) continue;
    struck = SCENERY;
    least = share;
  }
  contact.share = least;
  return struck;
}

/** Follows a projectile for some seconds, and strikes the first unit in its way. Returns whether anything stopped it. */
export function flyOn(
  battle: Battle,
  shooter: number,
  gun: Gun,
  x: number,
  y: number,
  vx: number,
  vy: number,
  seconds: number,
): boolean {
  const { units } = battle;
  const struck = castRay(
    battle,
    units.faction[shooter],
    x,
    y,
    vx * seconds,
    vy * seconds,
    seconds,
    !gun.passesScenery,
  );
  if (struck >= 0) {
    // The struck unit has not moved yet, so the point is taken back to where that unit now stands.
    const time = seconds * contact.share;
    strike(
      battle,
      shooter,
      gun,
      struck,
      x + (vx - units.vx[struck]) * time,
      y + (vy - units.vy[struck]) * time,
    );
  }
  return struck !== NOTHING;
}
