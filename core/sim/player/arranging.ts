/** From what the player asks for, such as a drag or a turn, to the nearest places that `mayPlace` allows. */
import { cos, degrees, radians, sin, TURN } from '../../math/trig';
import { distance, meanOf, rotateAbout, type Circle, type Point } from '../../math/vector';
import { overhangOf } from '../../scenario/deployment';
import { wholeDegrees } from '../../scenario/editing/document';
import { formationPoses, spacingFor, type Formation } from '../../scenario/editing/formations';
import { hullOfUnit } from '../battle';
import {
  circleAt,
  deployable,
  isInBounds,
  playersZones,
  roomWithout,
  startingPlace,
  type Field,
  type Place,
} from './deployment';

/** A ship whose spot is taken looks for another in this many rings around it. */
const MOST_RINGS = 12;
/** The room in metres that it leaves to its neighbours there. */
const ELBOW_ROOM = 10;
/** How often a group is pulled toward its zone as a whole, before its ships are one by one. */
const PULLS = 8;
/** A ship that starts this near to where it started in another battle counts as the same. */
const SAME_START = 40;

export function placeOf({ units }: Field, unit: number): Place {
  return { unit, x: units.x[unit], y: units.y[unit], heading: wholeDegrees(degrees(units.heading[unit])) };
}

export function shifted(places: readonly Place[], by: Point): Place[] {
  return places.map((place) => ({ ...place, x: place.x + by.x, y: place.y + by.y }));
}

/** Turns ships as one, about their middle. */
export function turned(places: readonly Place[], by: number): Place[] {
  const middle = meanOf(places);
  return places.map((place) => ({
    ...place,
    ...rotateAbout(place, middle, radians(by)),
    heading: wholeDegrees(place.heading + by),
  }));
}

/** How many places before it a ship's inner neighbour is, in the shapes that are made of straight arms. */
const INNER_NEIGHBOUR: Partial<Record<Formation, number>> = { line: 2, wedge: 2, column: 1 };

/** Draws ships up about their middle. The largest leads, and all face its way. */
export function drawnUp(field: Field, places: readonly Place[], shape: Formation): Place[] {
  const roomOf = ({ unit }: Place): number => spacingFor(hullOfUnit(field, unit).radius);
  const bySize = places.toSorted((a, b) => roomOf(b) - roomOf(a) || a.unit - b.unit);
  const [leader] = bySize;
  const even = formationPoses(shape, places.length, roomOf(leader), leader);
  const drawn = bySize.map(({ unit }, i) => ({ unit, ...even[i] }));
  const back = INNER_NEIGHBOUR[shape];
  // Small ships close up along an arm, or one large leader would spread them beyond the zone.
  for (let i = 1; back && i < drawn.length; i++) {
    const inner = Math.max(0, i - back);
    const share = (roomOf(bySize[i]) + roomOf(bySize[inner])) / 2 / roomOf(leader);
    drawn[i].x = drawn[inner].x + (even[i].x - even[inner].x) * share;
    drawn[i].y = drawn[inner].y + (even[i].y - even[inner].y) * share;
  }
  const [from, to] = [meanOf(drawn), meanOf(places)];
  return shifted(drawn, { x: to.x - from.x, y: to.y - from.y });
}

/** The shortest move that brings a ship into one of the zones, with a metre in hand for rounding. */
function wayIn(zones: readonly Circle[], ship: Circle): Point & { metres: number } {
  const zone = zones.reduce((best, each) => (overhangOf(each, ship) < overhangOf(best, ship) ? each : best));
  const out = overhangOf(zone, ship);
  const metres = out > 0 ? out + 1 : 0;
  const share = metres / (distance(zone, ship) || 1);
  return { x: (zone.x - ship.x) * share, y: (zone.y - ship.y) * share, metres };
}

/** Brings a group into the zones in its shape, as far as that fits. */
function pulledIn(field: Field, zones: readonly Circle[], wanted: readonly Place[]): readonly Place[] {
  let places = wanted;
  for (let pull = 0; pull < PULLS; pull++) {
    const ways = places
      .filter((place) => !isInBounds(field, zones, place))
      .map((place) => wayIn(zones, circleAt(field, place)));
    if (ways.length === 0) break;
    places = shifted(
      places,
      ways.reduce((longest, way) => (way.metres > longest.metres ? way : longest)),
    );
  }
  return places;
}

function* spotsAround(place: Place, step: number): Generator<Place> {
  for (let ring = 1; ring <= MOST_RINGS; ring++)
    for (let i = 0; i < ring * 6; i++) {
      const angle = (i * TURN) / (ring * 6);
      yield { ...place, x: place.x + cos(angle) * ring * step, y: place.y + sin(angle) * ring * step };
    }
}

/** The allowed places nearest to the wanted ones, or nothing when a ship finds no room nearby. */
export function nearestAllowed(field: Field, wanted: readonly Place[]): Place[] | undefined {
  const zones = playersZones(field);
  const room = roomWithout(field, new Set(wanted.map(({ unit }) => unit)));
  const placed: Place[] = [];
  const tryAt = (place: Place, gap: number): boolean => {
    const circle = circleAt(field, place);
    if (!isInBounds(field, zones, place) || !room.isFree({ ...circle, radius: circle.radius + gap }))
      return false;
    room.take(circle);
    placed.push(place);
    return true;
  };
  const tryNear = (place: Place): boolean => {
    const circle = circleAt(field, place);
    const [inside] = shifted([place], wayIn(zones, circle));
    if (tryAt(inside, 0)) return true;
    for (const spot of spotsAround(inside, circle.radius + ELBOW_ROOM))
      if (tryAt(spot, ELBOW_ROOM)) return true;
    return false;
  };
  // Those that fit go first, so that one ship which has to give way pushes no other aside.
  const blocked = pulledIn(field, zones, wanted).filter((place) => !tryAt(place, 0));
  return blocked.every(tryNear) ? placed : undefined;
}

/**
 * The arrangement of an earlier battle, for those ships that have the same id and start at the same spot of
 * their zone. Their fits may differ, and the zone may have moved.
 */
export function arrangedAsIn(earlier: Field, field: Field): Place[] {
  const [from, to] = [playersZones(earlier).at(0), playersZones(field).at(0)];
  if (!from || !to) return [];
  const by = { x: to.x - from.x, y: to.y - from.y };
  const idIn = ({ setup }: Field, unit: number): string | undefined => setup.scenario.units[unit].id;
  const namesakes = new Map(deployable(earlier).map((unit) => [idIn(earlier, unit), unit]));
  return deployable(field).flatMap((unit) => {
    const old = namesakes.get(idIn(field, unit));
    if (old === undefined) return [];
    const [start, end] = shifted([startingPlace(earlier, old), placeOf(earlier, old)], by);
    const hasMoved = distance(start, end) > 0 || wholeDegrees(start.heading) !== end.heading;
    return hasMoved && distance(start, startingPlace(field, unit)) <= SAME_START ? { ...end, unit } : [];
  });
}
