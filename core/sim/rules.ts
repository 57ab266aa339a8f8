import { classOf, type Section, type UnitType } from '../content/definitions/ship';
import type { Role } from '../content/definitions/turret';
import type { Weapon } from '../content/definitions/weapon';
import { geometryOf, sectionsOf, type Geometry } from '../content/geometry';
import { pointInside, spanOf } from '../math/polygon';
import { radians, TURN, wrapAngle } from '../math/trig';
import type { Point } from '../math/vector';
import { areAllies } from '../scenario/factions';
import type { Setup } from './setup';

export const TICKS_PER_SECOND = 30;
/** The length of a tick in seconds. */
export const TICK = 1 / TICKS_PER_SECOND;

/** One mount of a hull, with its turret and weapon looked up. Angles are in radians. */
export interface Gun {
  id: string;
  x: number;
  y: number;
  facing: number;
  /** How far it can swing to either side of its facing. Zero for a fixed gun. */
  halfArc: number;
  turnPerTick: number;
  fixed: boolean;
  weapon: Weapon;
  barrels: number;
  role: Role;
  priority: readonly string[];
  /** The number of the section whose loss silences it, or -1. */
  section: number;
}

/** A unit type, in the form that the systems use. */
export interface Hull extends Geometry {
  key: string;
  type: UnitType;
  /** What priority lists can call it: its class and its tags. */
  labels: readonly string[];
  mass: number;
  speed: number;
  acceleration: number;
  turnPerTick: number;
  mobile: boolean;
  sections: readonly Section[];
  /** For each section, the x at which it ends toward the tail. */
  sectionEnds: readonly number[];
  /** The point that enemies aim at, which is sure to be inside the outline. */
  heart: Point;
  guns: readonly Gun[];
  longestRange: number;
  preferredRange: number;
  /** The direction off the nose in which most of its fire can go, or nothing when any will do. */
  broadside: number | undefined;
  /** The gun of narrow arc that points along the broadside. The pilot leads the target for it. */
  leadGun: Gun | undefined;
}

export interface Obstacle extends Geometry, Point {
  heading: number;
}

/** What follows from a battle's setup and never changes while it runs. */
export interface Rules {
  hulls: Hull[];
  hullNumbers: Map<string, number>;
  factionNumbers: Map<string, number>;
  /** For each faction, the number of the first faction on its side. */
  sides: number[];
  /** The player's faction, or -1. */
  player: number;
  obstacles: Obstacle[];
}

function gunsOf(type: UnitType, setup: Pick<Setup, 'turrets' | 'weapons'>): Gun[] {
  return type.mounts.map((mount) => {
    const turret = mount.turret === undefined ? undefined : setup.turrets[mount.turret];
    const fixed = !turret || turret.turnRate === 0 || mount.arc === 0;
    return {
      id: mount.id,
      x: mount.x,
      y: mount.y,
      facing: radians(mount.facing),
      halfArc: fixed ? 0 : radians(mount.arc / 2),
      turnPerTick: radians(turret?.turnRate ?? 0) * TICK,
      fixed,
      weapon: setup.weapons[turret?.weapon ?? mount.weapon ?? ''],
      barrels: turret?.barrels ?? 1,
      role: turret?.role ?? 'parent-target',
      priority: turret?.priority ?? [],
      section: sectionsOf(type).findIndex((section) => section.id === mount.section),
    };
  });
}

function damagePerSecond({ weapon, barrels }: Gun): number {
  return (weapon.damage * weapon.pellets * weapon.accuracy * barrels) / weapon.reload;
}

const BEARINGS_TRIED = 24;
/** A ship turns to fire only if its worst side has less than this share of its best side's fire. */
const WORTH_TURNING = 0.75;
/** A bearing at the very edge of an arc is lost with the least drift. */
const ARC_MARGIN = radians(10);

function broadsideOf(guns: readonly Gun[]): number | undefined {
  const around = Array.from({ length: BEARINGS_TRIED }, (_, i) => wrapAngle((i * TURN) / BEARINGS_TRIED));
  const bearings = [...around, ...guns.map((gun) => wrapAngle(gun.facing))].sort(
    (a, b) => Math.abs(a) - Math.abs(b),
  );
  const bears = (gun: Gun, bearing: number): boolean =>
    gun.halfArc >= Math.PI ||
    Math.abs(wrapAngle(bearing - gun.facing)) <= Math.max(1e-6, gun.halfArc - ARC_MARGIN);
  const fire = bearings.map((bearing) =>
    guns.reduce((sum, gun) => sum + (bears(gun, bearing) ? damagePerSecond(gun) : 0), 0),
  );
  const best = fire.reduce((a, b) => Math.max(a, b));
  return fire.every((each) => each >= best * WORTH_TURNING) ? undefined : bearings[fire.indexOf(best)];
}

const DEFAULT_RANGE_SHARE = 0.7;
const NARROW_ARC = radians(45);

export function hullOf(key: string, type: UnitType, setup: Pick<Setup, 'turrets' | 'weapons'>): Hull {
  const geometry = geometryOf(type);
  const engine = type.tag === 'ship' ? type.engine : { speed: 0, acceleration: 0, turnRate: 0 };
  const guns = gunsOf(type, setup);
  const ranges = guns.map((gun) => gun.weapon.range).sort((a, b) => a - b);
  const sections = sectionsOf(type);
  const [tail, nose] = spanOf(geometry.outline, 0);
  const metresPerShare = (nose - tail) / sections.reduce((sum, section) => sum + section.share, 0);
  const broadside = broadsideOf(guns);
  let end = nose;
  return {
    key,
    type,
    radius: geometry.radius,
    outline: geometry.outline,
    extent: geometry.extent,
    labels: [classOf(type), ...type.tags],
    mass: type.hull.mass,
    speed: engine.speed,
    acceleration: engine.acceleration,
    turnPerTick: radians(engine.turnRate) * TICK,
    mobile: type.tag === 'ship',
    sections,
    sectionEnds: sections.map((section) => (end -= section.share * metresPerShare)),
    heart: pointInside(geometry.outline),
    guns,
    longestRange: ranges.at(-1) ?? 0,
    preferredRange: type.tactics.range ?? (ranges.at(0) ?? 0) * DEFAULT_RANGE_SHARE,
    broadside,
    leadGun: guns
      .filter((gun) => gun.halfArc < NARROW_ARC && Math.abs(wrapAngle(gun.facing - (broadside ?? 0))) < 1e-6)
      .sort((a, b) => damagePerSecond(b) - damagePerSecond(a))
      .at(0),
  };
}

export function rulesOf(setup: Setup): Rules {
  const { factions, props } = setup.scenario;
  const keys = Object.keys(setup.ships).sort();
  return {
    hulls: keys.map((key) => hullOf(key, setup.ships[key], setup)),
    hullNumbers: new Map(keys.map((key, number) => [key, number])),
    factionNumbers: new Map(factions.map(({ id }, number) => [id, number])),
    sides: factions.map((faction) => factions.findIndex((other) => areAllies(faction, other))),
    player: factions.findIndex((faction) => faction.player),
    obstacles: props
      .filter((prop) => setup.scenery[prop.type].solid)
      .map(({ type, x, y, heading }) => ({
        ...geometryOf(setup.scenery[type]),
        x,
        y,
        heading: radians(heading),
      })),
  };
}
