import type { Geometry } from '../../content/geometry';
import { contains, rayToPolygon } from '../../math/polygon';
import { clamp } from '../../math/vector';
import { hullOfUnit, type Battle } from '../battle';
import { TICK } from '../clock';
import { areHostile } from '../hostility';
import { DERELICT, IN_SPACE } from '../state';
import { detonate } from './detonations';

export const NOTHING = -1;
export const SCENERY = -2;
const WHOLE_WAY = 1 + 1e-9;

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

/** How far along a path that takes `seconds` it meets a unit, which moves meanwhile. More than 1 when it does not. */
function meetUnit(
  { units, rules, sines, cosines }: Battle,
  unit: number,
  x: number,
  y: number,
  dx: number,
  dy: number,
  seconds: number,
): number {
  const hull = rules.hulls[units.hull[unit]];
  const fromX = x - units.x[unit];
  const fromY = y - units.y[unit];
  const byX = dx - units.vx[unit] * seconds;
  const byY = dy - units.vy[unit] * seconds;
  return comesWithin(hull.extent, fromX, fromY, byX, byY)
    ? meetOutline(hull, sines[unit], cosines[unit], fromX, fromY, byX, byY)
    : Infinity;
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
  const { rules } = battle;
  const { grid, obstacles } = battle.space;
  let struck = NOTHING;
  let least = WHOLE_WAY;
  for (let i = grid.searchAlong(x, y, dx, dy) - 1; i >= 0; i--) {
    const unit = grid.found[i];
    if (!canBeHit(battle, faction, unit)) continue;
    const share = meetUnit(battle, unit, x, y, dx, dy, seconds);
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

/**
 * Follows a shot or a missile for one tick, or for what is left of its life, and strikes the first
 * unit in its way. Returns whether anything stopped it. `only` is the one unit that it can meet, if that is known.
 */
export function flyOn(
  battle: Battle,
  table: Battle['shots' | 'missiles'],
  row: number,
  only: number,
): boolean {
  const { units } = battle;
  const shooter = table.shooter[row];
  const faction = units.faction[shooter];
  const seconds = Math.min(TICK, table.life[row]);
  const x = table.x[row];
  const y = table.y[row];
  const dx = table.vx[row] * seconds;
  const dy = table.vy[row] * seconds;
  if (only >= 0) {
    contact.share = meetUnit(battle, only, x, y, dx, dy, seconds);
    if (contact.share >= WHOLE_WAY || !canBeHit(battle, faction, only)) return false;
  }
  const gun = hullOfUnit(battle, shooter).guns[table.gun[row]];
  const struck = only >= 0 ? only : castRay(battle, faction, x, y, dx, dy, seconds, !gun.passesScenery);
  if (struck < 0) return struck === SCENERY;
  // The struck unit has not moved yet, so the point is taken back to where that unit now stands.
  const { share } = contact;
  detonate(battle, {
    shooter,
    gun,
    unit: struck,
    missile: -1,
    x: x + (dx - units.vx[struck] * seconds) * share,
    y: y + (dy - units.vy[struck] * seconds) * share,
  });
  return true;
}
