import { geometryOf } from '../content/geometry';
import { spaceFor } from '../math/free-space';
import { meanOf, type Point } from '../math/vector';
import { idMaker } from '../scenario/editing/document';
import { areAllies } from '../scenario/factions';
import type { Region, Unit } from '../scenario/elements/objects';
import type { Scenario } from '../scenario/elements/scenario';
import { designKeyOf } from '../scenario/resolve-unit';
import type { Setup } from '../sim/setup';

/** A point, or anything inside some data that is one, after a half turn about a pivot. */
function turned(value: unknown, pivot: Point): unknown {
  if (Array.isArray(value)) return value.map((each) => turned(each, pivot));
  if (typeof value !== 'object' || value === null) return value;
  const { x, y, heading } = value as Partial<Unit>;
  return {
    ...Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, turned(inner, pivot)])),
    ...(x !== undefined && y !== undefined && { x: 2 * pivot.x - x, y: 2 * pivot.y - y }),
    ...(heading !== undefined && { heading: (heading + 180) % 360 }),
  };
}

/** The ids of the regions that some logic watches, or spawns in. */
function regionsNamedIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    key === 'region' && typeof inner === 'string' ? inner : regionsNamedIn(inner),
  );
}

/** An environment stays where it is, as the scenery does. So a region that is also a place in the logic becomes two. */
function turnedRegions({ regions, logic }: Scenario, pivot: Point): Region[] {
  const named = new Set(regionsNamedIn(logic));
  const nextId = idMaker(new Set(regions.map(({ id }) => id)));
  return regions.flatMap((region) => {
    const { id, environment } = region;
    const place = turned({ ...region, environment: undefined }, pivot) as Region;
    if (!environment) return place;
    return named.has(id) ? [place, { ...region, id: nextId(id) }] : region;
  });
}

function clearOfScenery({ scenario, scenery, ships }: Setup, units: readonly Unit[]): Unit[] {
  const rocks = scenario.props
    .filter(({ type }) => scenery[type].solid)
    .map(({ type, x, y }) => ({ x, y, radius: geometryOf(scenery[type]).radius }));
  const bodies = units.map((unit) => ({
    x: unit.x,
    y: unit.y,
    radius: geometryOf(ships[designKeyOf(unit)]).radius,
  }));
  const space = spaceFor([...rocks, ...bodies]);
  for (const rock of rocks) space.take(rock);
  const fits = bodies.map((body) => space.isFree(body));
  for (const body of bodies.filter((_, i) => fits[i])) space.take(body);
  return units.map((unit, i) => {
    if (fits[i]) return unit;
    const spot = space.nearestFree(bodies[i], 10);
    space.take({ ...bodies[i], ...spot });
    return { ...unit, ...spot };
  });
}

/**
 * The same battle with the sides in each other's places. Units, their routes and their regions make a half turn
 * about the point between the sides, and scenery and environments stay. The factions also arrive in the opposite order.
 */
export function withPlacesTraded(setup: Setup): Setup {
  const { factions, units, deploys, logic } = setup.scenario;
  const sideOf = new Map(
    factions.map((own) => [own.id, own.neutral ? -1 : factions.findIndex((other) => areAllies(own, other))]),
  );
  const fleets = [...new Set(sideOf.values())]
    .filter((side) => side >= 0)
    .map((side) => units.filter(({ faction }) => sideOf.get(faction) === side));
  const pivot = meanOf(fleets.filter((fleet) => fleet.length > 0).map(meanOf));
  const moved = turned({ units, deploys, logic }, pivot) as Pick<Scenario, 'units' | 'deploys' | 'logic'>;
  const regions = turnedRegions(setup.scenario, pivot);
  const order = [...new Set(units.map(({ faction }) => faction))];
  const reversed = moved.units.toSorted((a, b) => order.indexOf(b.faction) - order.indexOf(a.faction));
  return {
    ...setup,
    scenario: { ...setup.scenario, ...moved, regions, units: clearOfScenery(setup, reversed) },
  };
}
