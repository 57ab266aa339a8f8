import { definitionOf } from '../content/catalog';
import type { Environment } from '../content/definitions/environment';
import type { Scenery } from '../content/definitions/scenery';
import { geometryOf } from '../content/geometry';
import { boxOf, indexCircles, type CircleIndex } from '../math/circle-index';
import { nextRandom, seedRandom } from '../math/random';
import { boxAround, distance, type Box, type Circle } from '../math/vector';
import { bodiesOf } from './bodies';
import type { Prop } from './elements/objects';
import type { ScenarioView } from './view';

/** A piece of scenery that an environment has scattered. It is not in the file. */
export interface Strewn extends Circle {
  prop: Prop;
  scenery: Scenery;
}

/** The room that is left around whatever was placed by hand. */
const CLEARANCE = 80;
/** An environment for the whole table is scattered this far beyond the outermost things on it. */
const MARGIN = 2500;
/** For all environments together. Where an area holds more, they thin out evenly. */
export const MOST_STREWN = 5000;

interface Area {
  environment: Environment;
  box: Box;
  /** Absent for the whole table. */
  circle?: Circle;
}

function areasOf({ scenario, catalog }: ScenarioView, bodies: readonly Circle[]): Area[] {
  const areas: Area[] = scenario.regions.flatMap((circle) => {
    const environment = definitionOf(catalog, 'environment', circle.environment ?? '');
    return environment ? { environment, box: boxOf(circle), circle } : [];
  });
  const environment = definitionOf(catalog, 'environment', scenario.environment ?? '');
  if (!environment) return areas;
  const { left, top, right, bottom } = boxAround(bodies) ?? boxOf({ x: 0, y: 0, radius: 0 });
  return [
    ...areas,
    {
      environment,
      box: { left: left - MARGIN, top: top - MARGIN, right: right + MARGIN, bottom: bottom + MARGIN },
    },
  ];
}

/**
 * One piece at most in each cell of a grid, wholly inside it. Each cell draws from a seed of its own,
 * so moving a ship uncovers and hides rocks but shuffles none.
 */
function scatter(
  { environment, box }: Area,
  { catalog }: ScenarioView,
  seed: number,
  most: number,
): Strewn[] {
  const kinds = environment.scatter.flatMap((type) => {
    const scenery = definitionOf(catalog, 'scenery', type);
    return scenery ? { type, scenery, radius: geometryOf(scenery).radius } : [];
  });
  if (kinds.length === 0 || environment.density === 0) return [];
  let cell = Math.max(1000 / Math.sqrt(environment.density), ...kinds.map(({ radius }) => radius * 2 + 4));
  const span = (from: number, to: number): number => Math.floor(to / cell) - Math.floor(from / cell) + 1;
  while (span(box.left, box.right) * span(box.top, box.bottom) > Math.max(4, most)) cell *= 1.25;

  const strewn: Strewn[] = [];
  for (let row = Math.floor(box.top / cell); row * cell <= box.bottom; row++) {
    for (let column = Math.floor(box.left / cell); column * cell <= box.right; column++) {
      const random = seedRandom(
        seed ^ Math.imul(column, 73_856_093) ^ Math.imul(row, 19_349_663) ^ (row << 16),
      );
      const { type, scenery, radius } = kinds[Math.floor(nextRandom(random) * kinds.length)];
      const within = (index: number): number =>
        Math.round(index * cell + radius + 1 + nextRandom(random) * (cell - 2 * radius - 2));
      const [x, y] = [within(column), within(row)];
      strewn.push({
        x,
        y,
        radius,
        scenery,
        prop: { tag: 'prop', type, x, y, heading: Math.floor(nextRandom(random) * 360) },
      });
    }
  }
  return strewn;
}

/**
 * The scenery that a scenario's environments scatter, from the seed alone, so that the editor and the
 * battle show the same. None lies on a unit, a spawn or a prop. A region keeps out what later regions
 * and the table's own environment would put there. `near` is an index of the bodies, if there is one.
 */
export function terrainOf(view: ScenarioView, seed = view.scenario.seed, near?: CircleIndex): Strewn[] {
  const { environment, regions } = view.scenario;
  if (!environment && !regions.some((region) => region.environment)) return [];
  const bodies = bodiesOf(view);
  const areas = areasOf(view, bodies);
  const nearBodies = near ?? indexCircles(bodies);
  const circles = areas.flatMap(({ circle }) => circle ?? []);
  const nearRegions = indexCircles(circles);
  const touches = (piece: Circle, other: Circle, gap: number): boolean =>
    distance(piece, other) < piece.radius + other.radius + gap;
  const share = MOST_STREWN / Math.max(1, areas.filter((area) => area.environment.scatter.length > 0).length);

  return areas.flatMap((area, index) =>
    scatter(area, view, seed, share).filter((piece) => {
      if (area.circle && distance(piece, area.circle) + piece.radius > area.circle.radius) return false;
      if (nearRegions(boxOf(piece)).some((other) => other < index && touches(piece, circles[other], 0)))
        return false;
      return !nearBodies(boxOf({ ...piece, radius: piece.radius + CLEARANCE })).some((other) =>
        touches(piece, bodies[other], CLEARANCE),
      );
    }),
  );
}
