import { definitionOf, type Catalog } from '../content/catalog';
import { launchesOf, mostActiveOf } from '../content/definitions/ability';
import type { ShipRole, UnitType } from '../content/definitions/ship';
import { sectionsOf } from '../content/geometry';
import { radians } from '../math/trig';
import { roleOf } from '../sim/role';
import { THRUSTER_SHARE } from '../sim/navigation/helm';
import { fireOf, gunsOn, sustainedFireOf } from './fire';

/** The shield, and the damage after which the first vital section is gone when hits fall evenly along the hull. */
export function effectiveHealth(type: UnitType): number {
  const sections = sectionsOf(type);
  const shares = sections.reduce((sum, { share }) => sum + share, 0);
  const whole = sections.reduce((sum, { health, armor }) => sum + health + armor, 0);
  const least = sections
    .filter(({ vital }) => vital)
    .reduce((least, { health, armor, share }) => Math.min(least, ((health + armor) * shares) / share), whole);
  return type.shield.capacity + least;
}

export function roleIn(catalog: Catalog, type: UnitType): ShipRole {
  return roleOf(type, gunsOn(catalog, type));
}

/** From rest, in seconds. Nothing for what cannot move. */
export function timeToTopSpeed(type: UnitType): number | undefined {
  if (type.tag !== 'ship' || type.engine.acceleration === 0) return undefined;
  return type.engine.speed / type.engine.acceleration;
}

/** The width in metres of the tightest circle at top speed, nose ahead. The turn rate or the thrusters set it. */
export function turningCircle(type: UnitType): number | undefined {
  if (type.tag !== 'ship') return undefined;
  const { speed, acceleration, turnRate } = type.engine;
  if (acceleration === 0 || turnRate === 0) return undefined;
  return 2 * Math.max(speed / radians(turnRate), (speed * speed) / (acceleration * THRUSTER_SHARE));
}

/** For each of its hangars and launches: the craft, and how many of them it can have out at once. */
export function craftOut(
  catalog: Catalog,
  { hangars, abilities }: UnitType,
): { ship: string; count: number }[] {
  const launches = launchesOf(abilities, (key) => definitionOf(catalog, 'ability', key));
  return [
    ...hangars.map(({ ship, stock, maxActive }) => ({ ship, count: Math.min(stock, maxActive) })),
    ...launches.map((launch) => ({ ship: launch.ship, count: mostActiveOf(launch) })),
  ];
}

/** The damage a second of as many craft as it can have out at once. */
export function craftFire(catalog: Catalog, type: UnitType): number {
  return craftOut(catalog, type).reduce((sum, { ship, count }) => {
    const craft = definitionOf(catalog, 'ship', ship);
    return sum + (craft ? count * fireOf(gunsOn(catalog, craft)) : 0);
  }, 0);
}

/**
 * Fighting strength for 100 points. By Lanchester's square law, of two fleets of equal cost the one with the
 * greater √(fire × health) ÷ cost wins. Nothing for what is free.
 */
export function valueForCost(catalog: Catalog, type: UnitType): number | undefined {
  const fire = sustainedFireOf(gunsOn(catalog, type), type.energy) + craftFire(catalog, type);
  return type.cost > 0 ? (100 * Math.sqrt(fire * effectiveHealth(type))) / type.cost : undefined;
}
