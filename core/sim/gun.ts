import type { Mount } from '../content/definitions/fittings';
import type { Role, Turret } from '../content/definitions/turret';
import { accelerationOf, warheadsOf, type WarheadName, type Weapon } from '../content/definitions/weapon';
import { cos, radians, sin, TURN, wrapAngle } from '../math/trig';
import { TICK } from './clock';
import { withLabel, type Sort } from './sorts';
import { weaponTraitsOf, type FlightName } from '../content/definitions/weapon-kinds';

/** One mount of a hull, with its turret and weapon looked up. Angles are in radians. */
export interface Gun {
  id: string;
  x: number;
  y: number;
  facing: number;
  /** How far it can swing to either side of its facing. Zero for a fixed gun. */
  halfArc: number;
  /** The same, but Infinity for one that goes all the way round. */
  stop: number;
  facingSine: number;
  facingCosine: number;
  arcCosine: number;
  turnPerTick: number;
  fixed: boolean;
  barrels: number;
  role: Role;
  priority: readonly Sort[];
  /** The number of the section whose loss silences it, or -1. */
  section: number;
  weapon: Weapon;
  /** The rest follows from the weapon. It is kept here because every gun has it in the same shape. */
  range: number;
  speed: number;
  flight: FlightName;
  warheads: readonly WarheadName[];
  instant: boolean;
  guided: boolean;
  stopsMissiles: boolean;
  /** Of a rocket or a guided weapon. */
  acceleration: number;
  /** How fast a guided weapon turns, in radians a second. */
  steering: number;
  /** How far off its target a guided weapon may be launched. It turns the rest of the way. */
  cone: number;
  /** What it takes to shoot its missiles down. Zero when that cannot be done. */
  missileHealth: number;
  passesScenery: boolean;
}

/** For how long a guided weapon may have to turn after its launch: from a fixed tube, and from a turret that can do better. */
const TUBE_SECONDS = 6;
const TURRET_SECONDS = 0.25;
const LEAST_CONE = radians(2);

export function gunOf(mount: Mount, turret: Turret | undefined, weapon: Weapon, section: number): Gun {
  const fixed = !turret || turret.turnRate === 0 || mount.arc === 0;
  const halfArc = fixed ? 0 : radians(mount.arc / 2);
  const traits = weaponTraitsOf(weapon);
  const steering = radians(weapon.turnRate ?? traits.turnRate);
  return {
    id: mount.id,
    x: mount.x,
    y: mount.y,
    facing: radians(mount.facing),
    halfArc,
    stop: halfArc < Math.PI ? halfArc : Infinity,
    facingSine: sin(radians(mount.facing)),
    facingCosine: cos(radians(mount.facing)),
    arcCosine: cos(halfArc),
    turnPerTick: radians(turret?.turnRate ?? 0) * TICK,
    fixed,
    barrels: turret?.barrels ?? 1,
    role: turret?.role ?? 'parent-target',
    priority: turret?.priority.map(withLabel) ?? [],
    section,
    weapon,
    range: weapon.range,
    speed: weapon.speed,
    flight: traits.flight,
    warheads: warheadsOf(weapon),
    instant: traits.instant,
    guided: traits.guided,
    stopsMissiles: traits.stopsMissiles,
    acceleration: accelerationOf(weapon),
    steering,
    cone: traits.guided
      ? Math.min(Math.PI, steering * (fixed ? TUBE_SECONDS : TURRET_SECONDS)) + LEAST_CONE
      : 0,
    missileHealth: traits.canBeShotDown ? (weapon.health ?? 0) : 0,
    passesScenery: traits.passesScenery,
  };
}

/** Seconds that something launched from rest takes to fly some distance. */
export function timeToFly({ speed, acceleration }: Gun, distance: number): number {
  const runUp = (speed * speed) / (2 * acceleration);
  return distance < runUp ? Math.sqrt((2 * distance) / acceleration) : (distance + runUp) / speed;
}

/** One barrel's damage a second while its ammunition lasts, when every projectile hits. A beam misses by its accuracy. */
export function weaponFire(weapon: Weapon): number {
  const { damage, pellets, accuracy, reload } = weapon;
  return (damage * (weaponTraitsOf(weapon).instant ? accuracy : pellets)) / reload;
}

export function damagePerSecond({ weapon, barrels }: Gun): number {
  // A gun that does no harm is still worth pointing at the enemy.
  return Math.max(weaponFire(weapon), 1e-6) * barrels;
}

const BEARINGS_TRIED = 24;
/** A ship turns to fire only if its worst side has less than this share of its best side's fire. */
const WORTH_TURNING = 0.75;
/** A bearing at the very edge of an arc is lost with the least drift. */
const ARC_MARGIN = radians(10);

/** The direction off the nose in which most fire can go, or nothing when any will do. Of two like sides, it is the one with the sign of `side`. */
export function broadsideOf(guns: readonly Gun[], side: number): number | undefined {
  const around = Array.from({ length: BEARINGS_TRIED }, (_, i) => wrapAngle((i * TURN) / BEARINGS_TRIED));
  const bearings = [...around, ...guns.map((gun) => wrapAngle(gun.facing))].sort(
    (a, b) => Math.round((Math.abs(a) - Math.abs(b)) * 1e6) || (b - a) * side,
  );
  const bears = (gun: Gun, bearing: number): boolean =>
    gun.halfArc + gun.cone >= Math.PI ||
    Math.abs(wrapAngle(bearing - gun.facing)) <= Math.max(1e-6, gun.halfArc + gun.cone - ARC_MARGIN);
  const fire = bearings.map((bearing) =>
    guns.reduce((sum, gun) => sum + (bears(gun, bearing) ? damagePerSecond(gun) : 0), 0),
  );
  const best = fire.reduce((a, b) => Math.max(a, b));
  return fire.every((each) => each >= best * WORTH_TURNING)
    ? undefined
    : bearings[fire.findIndex((each) => each >= best * (1 - 1e-9))];
}
