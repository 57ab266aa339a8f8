import { nextRandom, seedRandom } from '../math/random';
import type { Hazards } from '../content/definitions/environment';
import { hasSpecialShots } from '../content/definitions/weapon';
import { geometryOf, type Geometry } from '../content/geometry';
import { cos, radians, sin } from '../math/trig';
import type { Circle, Point } from '../math/vector';
import { areAllies } from '../scenario/factions';
import { hullOf, type Hull } from './hull';
import { logicPlanOf, type Plan } from './logic/plan';
import type { Setup } from './setup';

export interface Obstacle extends Geometry, Point {
  sine: number;
  cosine: number;
}

/** Scenery, or a region's environment, that shortens sight or damages ships inside its circle. */
type Zone = Circle & Hazards;

/** What follows from a battle's setup and never changes while it runs. */
export interface Rules {
  /**
   * 1 or -1, by the seed. Wherever a captain could go left or right alike, this decides: which way it circles, which
   * broadside it shows, which bay door it uses first. A fixed choice would favour one of two mirrored fleets.
   */
  swirl: number;
  hulls: Hull[];
  hullNumbers: Map<string, number>;
  factionNumbers: Map<string, number>;
  /** For each faction, the number of the first faction on its side. */
  sides: number[];
  /** The player's faction, or -1. */
  player: number;
  /** The faction from whose side objectives and endings are told. It is the player's, unless sides have been swapped. */
  hero: number;
  obstacles: Obstacle[];
  zones: Zone[];
  /** The keys of the perks. A unit's `perk` is a place in here. */
  perks: string[];
  /** The largest extent and the longest range of any hull. */
  largest: number;
  longestRange: number;
  /** The greatest speed and damage a second of any hull. */
  fastest: number;
  mostFire: number;
  /** Whether any hull is a station or a base. */
  hasFixed: boolean;
  /** Whether any weapon has a blast or a fuse, pierces or splits. */
  hasSpecialShots: boolean;
  /** Whether any hull's sensors have a range, and whether any perk cloaks. */
  hasSensors: boolean;
  hasCloaks: boolean;
  plan: Plan;
}

export function isHazard({ sensorRange, debris }: Hazards): boolean {
  return sensorRange !== undefined || debris > 0;
}

function zoneOf({ x, y, radius }: Circle, { sensorRange, debris, safeSpeed }: Hazards): Zone {
  return { x, y, radius, sensorRange, debris, safeSpeed };
}

export function rulesOf(setup: Setup): Rules {
  const { factions, props, regions } = setup.scenario;
  const keys = Object.keys(setup.ships).sort();
  const swirl = nextRandom(seedRandom(~setup.scenario.seed)) < 0.5 ? 1 : -1;
  const hulls = keys.map((key) => hullOf(key, setup.ships[key], setup, swirl));
  return {
    swirl,
    hulls,
    hullNumbers: new Map(keys.map((key, number) => [key, number])),
    factionNumbers: new Map(factions.map(({ id }, number) => [id, number])),
    sides: factions.map((faction) => factions.findIndex((other) => areAllies(faction, other))),
    player: factions.findIndex((faction) => faction.player),
    hero: factions.findIndex(({ id, player }) => (setup.hero === undefined ? player : id === setup.hero)),
    obstacles: props
      .filter((prop) => setup.scenery[prop.type].solid)
      .map(({ type, x, y, heading }) => {
        const { radius, outline, extent } = geometryOf(setup.scenery[type]);
        return { radius, outline, extent, x, y, sine: sin(radians(heading)), cosine: cos(radians(heading)) };
      }),
    zones: [
      ...props.map(({ type, x, y }) =>
        zoneOf({ x, y, radius: geometryOf(setup.scenery[type]).radius }, setup.scenery[type]),
      ),
      ...regions.flatMap((region) =>
        region.environment ? zoneOf(region, setup.environments[region.environment]) : [],
      ),
    ].filter(isHazard),
    perks: Object.keys(setup.perks).sort(),
    largest: hulls.reduce((most, hull) => Math.max(most, hull.extent), 0),
    longestRange: hulls.reduce((most, hull) => Math.max(most, hull.longestRange), 0),
    fastest: hulls.reduce((most, hull) => Math.max(most, hull.speed), 0),
    mostFire: hulls.reduce((most, hull) => Math.max(most, hull.battery.fire), 0),
    hasFixed: hulls.some(({ mobile }) => !mobile),
    hasSensors: hulls.some(({ sensorRange }) => sensorRange < Infinity),
    hasCloaks: Object.values(setup.perks).some(({ cloaks }) => cloaks),
    hasSpecialShots: Object.values(setup.weapons).some(hasSpecialShots),
    plan: logicPlanOf(setup.scenario),
  };
}
