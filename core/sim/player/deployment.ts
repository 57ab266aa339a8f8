/** Before the first tick, the player may move and turn the ships and stations that start in their deployment zones. */
import { spaceFor, type FreeSpace } from '../../math/free-space';
import { radians, wrapAngle } from '../../math/trig';
import type { Circle } from '../../math/vector';
import { overhangOf, startsIn, zonesOf } from '../../scenario/deployment';
import { hullOfUnit, type Battle } from '../battle';
import type { CommandOf } from '../commands';
import { takeSlot } from '../navigation/formation';
import { scan } from '../sensors/scan';
import { isOwn } from './seats';

/** A unit, and where it is to stand. The heading is in degrees. */
export type Place = CommandOf<'place'>['places'][number];

/** As much of a battle as deploying looks at. The window has it too. */
export type Field = Pick<Battle, 'setup' | 'rules' | 'units'>;

export function playersZones({ setup: { scenario }, rules }: Field): Circle[] {
  return rules.player < 0 ? [] : zonesOf(scenario, scenario.factions[rules.player].id);
}

/** The units that may be arranged. The first rows of the table are the scenario's units, in its order. */
export function deployable(field: Field): number[] {
  const zones = playersZones(field);
  if (zones.length === 0) return [];
  return field.setup.scenario.units.flatMap((start, unit) =>
    isOwn(field, unit) &&
    hullOfUnit(field, unit).type.tag !== 'base' &&
    zones.some((zone) => startsIn(zone, start))
      ? unit
      : [],
  );
}

export function startingPlace({ setup }: Field, unit: number): Place {
  const { x, y, heading } = setup.scenario.units[unit];
  return { unit, x, y, heading };
}

export function circleAt(field: Field, { unit, x, y }: Place): Circle {
  return { x, y, radius: hullOfUnit(field, unit).radius };
}

/** A ship must lie wholly in a zone, but one that the scenario put across the rim may go back there. */
export function isInBounds(field: Field, zones: readonly Circle[], place: Place): boolean {
  const { x, y } = startingPlace(field, place.unit);
  return (
    (place.x === x && place.y === y) || zones.some((zone) => overhangOf(zone, circleAt(field, place)) <= 0)
  );
}

/** The room that rocks and units leave, with some units lifted from the table. */
export function roomWithout(field: Field, lifted: ReadonlySet<number>): FreeSpace {
  const { units, rules } = field;
  const all = Array.from({ length: units.count }, (_, unit) =>
    circleAt(field, { unit, x: units.x[unit], y: units.y[unit], heading: 0 }),
  );
  const room = spaceFor([...all, ...rules.obstacles]);
  for (const rock of rules.obstacles) room.take(rock);
  all.forEach((circle, unit) => lifted.has(unit) || room.take(circle));
  return room;
}

export function mayPlace(field: Field, places: readonly Place[]): boolean {
  const allowed = new Set(deployable(field));
  // A unit that is named twice is gone from the set the second time.
  if (!places.every(({ unit }) => allowed.delete(unit))) return false;
  const zones = playersZones(field);
  const room = roomWithout(field, new Set(places.map(({ unit }) => unit)));
  return places.every((place) => {
    const circle = circleAt(field, place);
    const fits = isInBounds(field, zones, place) && room.isFree(circle);
    room.take(circle);
    return fits;
  });
}

/** Puts all the units in their places, or none. A formation will keep the shape that it is given. */
export function placeUnits(battle: Battle, places: readonly Place[]): void {
  const { units, state } = battle;
  if (state.tick > 0 || !mayPlace(battle, places)) return;
  for (const { unit, x, y, heading } of places) {
    units.x[unit] = units.polledX[unit] = x;
    units.y[unit] = units.polledY[unit] = y;
    units.heading[unit] = units.course[unit] = wrapAngle(radians(heading));
  }
  for (const unit of battle.present) if (units.wing[unit] >= 0) takeSlot(battle, unit, units.wing[unit]);
  scan(battle);
}
