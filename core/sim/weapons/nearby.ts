import { nearestPointOf } from '../../math/clearance';
import { cos, sin } from '../../math/trig';
import { length } from '../../math/vector';
import { hullOfUnit, isPresent, type Battle } from '../battle';

/**
 * Puts the units that may come within a margin of a stretch into the grid's `found`, and returns how many there are.
 * However wide the margin is, this costs no more than a look at every unit.
 */
export function searchAround(
  { space: { grid }, present, units }: Battle,
  x: number,
  y: number,
  dx: number,
  dy: number,
  margin: number,
): number {
  const width = Math.abs(dx) + 2 * margin;
  const height = Math.abs(dy) + 2 * margin;
  const left = x + Math.min(0, dx) - margin;
  const top = y + Math.min(0, dy) - margin;
  if ((width / grid.cellSize + 1) * (height / grid.cellSize + 1) <= present.length)
    return grid.search(left, top, left + width, top + height);
  let count = 0;
  // One that has only just arrived is not in the grid either.
  for (const unit of present) if (units.leeway[unit] >= 0) grid.found[count++] = unit;
  return count;
}

/** A unit, and the point of its hull that is nearest to some place. */
export interface NearbyHull {
  unit: number;
  x: number;
  y: number;
  distance: number;
}

/** The accepted units whose hulls are less than a radius from (x, y), in order of arrival. */
export function hullsWithin(
  battle: Battle,
  x: number,
  y: number,
  radius: number,
  accepts: (unit: number) => boolean,
): NearbyHull[] {
  const { units, space } = battle;
  const hulls: NearbyHull[] = [];
  for (let i = searchAround(battle, x, y, 0, 0, radius) - 1; i >= 0; i--) {
    const unit = space.grid.found[i];
    if (!accepts(unit) || !isPresent(battle, unit)) continue;
    const { extent, outline } = hullOfUnit(battle, unit);
    const fromX = x - units.x[unit];
    const fromY = y - units.y[unit];
    if (length(fromX, fromY) >= radius + extent) continue;
    const s = sin(units.heading[unit]);
    const c = cos(units.heading[unit]);
    const localX = fromX * c + fromY * s;
    const localY = fromY * c - fromX * s;
    const near = nearestPointOf(outline, localX, localY);
    const distance = length(near.x - localX, near.y - localY);
    if (distance >= radius) continue;
    hulls.push({
      unit,
      x: units.x[unit] + near.x * c - near.y * s,
      y: units.y[unit] + near.x * s + near.y * c,
      distance,
    });
  }
  return hulls.sort((a, b) => a.unit - b.unit);
}
