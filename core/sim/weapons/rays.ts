import type { Geometry } from '../../content/geometry';
import { comesWithin, shareBeforeMargin } from '../../math/clearance';
import { contains, rayToPolygon } from '../../math/polygon';
import type { Battle } from '../battle';
import { areHostile } from '../hostility';
import { ACTIVE, DERELICT, IN_SPACE } from '../state';
import { searchAround } from './nearby';

export const NOTHING = -1;
export const SCENERY = -2;
export const WHOLE_WAY = 1 + 1e-9;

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

/** How far along a stretch it comes within a margin of the outline of a body that is turned by the angle with this sine and cosine. */
function meetOutline(
  { outline }: Geometry,
  s: number,
  c: number,
  x: number,
  y: number,
  dx: number,
  dy: number,
  margin = 0,
): number {
  const localX = x * c + y * s;
  const localY = y * c - x * s;
  if (contains(outline, localX, localY)) return 0;
  const byX = dx * c + dy * s;
  const byY = dy * c - dx * s;
  return margin > 0
    ? shareBeforeMargin(outline, margin, localX, localY, byX, byY)
    : rayToPolygon(outline, localX, localY, byX, byY);
}

/** How far along a path that takes `seconds` it meets a unit, which moves meanwhile. More than 1 when it does not. */
export function meetUnit(
  { units, rules, sines, cosines }: Battle,
  unit: number,
  x: number,
  y: number,
  dx: number,
  dy: number,
  seconds: number,
  margin = 0,
): number {
  const hull = rules.hulls[units.hull[unit]];
  const fromX = x - units.x[unit];
  const fromY = y - units.y[unit];
  const byX = dx - units.vx[unit] * seconds;
  const byY = dy - units.vy[unit] * seconds;
  return comesWithin(hull.extent + margin, fromX, fromY, byX, byY)
    ? meetOutline(hull, sines[unit], cosines[unit], fromX, fromY, byX, byY, margin)
    : Infinity;
}

/**
 * Follows a shot from (x, y) by (dx, dy), which takes it `seconds`, and returns the first enemy of the
 * faction that it meets, SCENERY or NOTHING. Each unit is tested along the shot's whole path relative
 * to that unit, so nothing is fast or thin enough to pass through. It meets an active
 * unit `margin` away from the hull, and a hulk only by touching it. It goes through those that it has `passed`.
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
  margin = 0,
  passed?: readonly number[],
): number {
  const { rules, units } = battle;
  const { grid, obstacles } = battle.space;
  let struck = NOTHING;
  let least = WHOLE_WAY;
  const count = margin > 0 ? searchAround(battle, x, y, dx, dy, margin) : grid.searchAlong(x, y, dx, dy);
  for (let i = count - 1; i >= 0; i--) {
    const unit = grid.found[i];
    if (!canBeHit(battle, faction, unit) || passed?.includes(unit)) continue;
    const share = meetUnit(battle, unit, x, y, dx, dy, seconds, units.status[unit] === ACTIVE ? margin : 0);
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
