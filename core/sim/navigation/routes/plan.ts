/** Plans a way for one ship. Nothing here changes the battle, so screens and commanders may ask too. */
import { distance, lengthOf, type Point } from '../../../math/vector';
import { hullOfUnit, type Battle } from '../../battle';
import { MARGIN } from '../helm';
import { Chart, type Hazard } from './chart';
import { Field, type Side } from './field';
import type { Layer } from './layer';
import { nearestOpen } from './outline';
import { findWay } from './search';

/** A way round hazards is taken if it is at most this many times as long as the way through. */
const CHEAP = 1.2;

export interface Trip {
  from: Point;
  to: Point;
  /** The radius of the ship, or of the widest in the wing that it leads. */
  radius: number;
  speed: number;
  hazards: readonly Layer[];
  /** A way round hazards may be this long even if that is not cheap, so that a ship finishes one that it has begun. */
  granted?: number;
}

export interface Way {
  /** Its corners, and last its end. None if the search gave up. */
  points: Point[];
  arrives: boolean;
}

/** Some hazards as a ship sees them. It cannot avoid one that its goal lies in, and need not avoid debris that it is too slow for. */
export function hazardField(
  trip: Trip,
  hazards: readonly Layer[],
  margin: number,
  solids: readonly Layer[] = [],
): Field {
  const { from, to, radius, speed } = trip;
  const ignores = (hazard: Hazard): boolean =>
    hazard.safeSpeed !== undefined &&
    (speed <= hazard.safeSpeed || distance(hazard, to) < hazard.radius + radius + MARGIN + 1);
  return new Field([...solids, ...hazards], radius + margin, from, ignores);
}

function isClearAlong(field: Field, points: readonly Point[]): boolean {
  return points.every((point, i) => field.isClear(i > 0 ? points[i - 1] : field.start, point));
}

/** The end keeps a metre more from everything than the way does, so that rounding cannot shut the way out of it. */
function endOf(chart: Chart, { from, to, radius }: Pick<Trip, 'from' | 'to' | 'radius'>): Point {
  const field = new Field(chart.solids, radius + MARGIN + 1, from);
  const end = nearestOpen(field, to);
  chart.work += field.work;
  return end;
}

export function planWay(chart: Chart, trip: Trip, swirl: number): Way {
  const { from, to, radius, hazards, granted = 0 } = trip;
  // Two ships that make for each other round a rock pass it on the same side of the table, and so meet.
  const favoured = (swirl * (Math.sign(to.x - from.x) || Math.sign(to.y - from.y) || 1)) as Side;
  const end = endOf(chart, trip);
  const plain = new Field(chart.solids, radius + MARGIN, from);
  let points = findWay(plain, end, favoured) ?? [];
  chart.work += plain.work;
  const longest = Math.max(granted, lengthOf(from, points) * CHEAP);
  const toEnd = { ...trip, to: end };
  const avoids = (layers: readonly Layer[]): boolean => {
    const [look, field] = [
      hazardField(toEnd, layers, MARGIN / 2),
      hazardField(toEnd, layers, MARGIN, chart.solids),
    ];
    const way = isClearAlong(look, points) ? points : findWay(field, end, favoured, longest);
    chart.work += look.work + field.work;
    points = way ?? points;
    return way !== undefined;
  };
  // If it cannot avoid them all, it avoids each kind that it can, the worst first.
  if (hazards.length > 0 && points.length > 0 && !avoids(hazards) && hazards.length > 1) {
    const avoided: Layer[] = [];
    for (const layer of hazards) if (avoids([...avoided, layer])) avoided.push(layer);
  }
  return { points, arrives: end === to };
}

/** The trip of a ship from where it is, which takes no heed of hazards. */
export function tripOf(battle: Battle, unit: number, to: Point): Trip {
  const { x, y, drive } = battle.units;
  const { radius, speed } = hullOfUnit(battle, unit);
  return { from: { x: x[unit], y: y[unit] }, to, radius, speed: speed * drive[unit], hazards: [] };
}

/** The metres that a ship must fly to a place, round rocks and fixed hulls. Infinity if it cannot get there. */
export function routeLength(battle: Battle, unit: number, to: Point, chart = new Chart(battle)): number {
  const trip = tripOf(battle, unit, to);
  const { points, arrives } = planWay(chart, trip, battle.rules.swirl);
  return arrives && points.length > 0 ? lengthOf(trip.from, points) : Infinity;
}

/** A place itself if a ship can get there, and otherwise the nearest that it can. */
export function nearestReachable(battle: Battle, unit: number, to: Point, chart = new Chart(battle)): Point {
  return endOf(chart, tripOf(battle, unit, to));
}
