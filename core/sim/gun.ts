import type { Mount } from '../content/definitions/fittings';
import {
  durationOf,
  firingCycleOf,
  payloadOf,
  shotDamageOf,
  type FindWeapon,
  type FiringCycle,
  type Payload,
} from '../content/definitions/rate-of-fire';
import type { Role, Turret } from '../content/definitions/turret';
import { accelerationOf, warheadsOf, type WarheadName, type Weapon } from '../content/definitions/weapon';
import { cos, radians, sin, TURN, wrapAngle } from '../math/trig';
import { TICK } from './clock';
import { withLabel, type Sort } from './sorts';
import { weaponTraitsOf, type FlightName } from '../content/definitions/weapon-kinds';

/** One mount of a hull, with its turret and weapon looked up. Angles are in radians. */
export interface Gun extends FiringCycle {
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
  minRange: number;
  /** How near a projectile need come. */
  fuse: number;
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
  /** It lays mines, and is not aimed. */
  laid: boolean;
  /** Seconds for which its beam burns. */
  duration: number;
  /** Whether it winds up, fires bursts or sustains a beam. */
  timed: boolean;
  payload: Payload;
  /** What its weapon saves its shots for, most wanted first. */
  savesFor: readonly Sort[];
  /** Whether its damage differs from layer to layer, or fails against all. */
  choosy: boolean;
  /** A quick turret whose shells have a fuse. It stops missiles in any role but offense. */
  flak: boolean;
  /** Whether its rounds are few, and whether each shot matters: it is guided, slow to come or one of those few. */
  scarce: boolean;
  heavy: boolean;
}

/** For how long a guided weapon may have to turn after its launch: from a fixed tube, and from a turret that can do better. */
const TUBE_SECONDS = 6;
const TURRET_SECONDS = 0.25;
const LEAST_CONE = radians(2);
/** Seconds between shots, above which a shell is too dear to spend on a missile unasked. */
const SLOWEST_FLAK = 2;
/** The most rounds that are few, and the seconds of a firing cycle that is slow. */
const FEW_ROUNDS = 100;
const SLOW_CYCLE = 2;

/** `find` gives the weapons that its shots split into. */
export function gunOf(
  mount: Mount,
  turret: Turret | undefined,
  weapon: Weapon,
  section: number,
  find?: FindWeapon,
): Gun {
  const fixed = !turret || turret.turnRate === 0 || mount.arc === 0;
  const halfArc = fixed ? 0 : radians(mount.arc / 2);
  const traits = weaponTraitsOf(weapon);
  const steering = radians(weapon.turnRate ?? traits.turnRate);
  const barrels = turret?.barrels ?? 1;
  const { pause, cycle, shotsPerSecond, barrelFactor } = firingCycleOf(weapon, barrels);
  const duration = durationOf(weapon);
  const payload = payloadOf(weapon, find);
  const { damage, vsShield, vsArmor, vsHull } = payload.weapon;
  const isFused = weapon.fuse > 0 && !traits.instant && !traits.guided && !traits.laid;
  const scarce = (weapon.ammo ?? Infinity) <= FEW_ROUNDS;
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
    barrels,
    pause,
    cycle,
    shotsPerSecond,
    barrelFactor,
    role: turret?.role ?? 'parent-target',
    priority: turret?.priority.map(withLabel) ?? [],
    section,
    weapon,
    range: weapon.range,
    minRange: weapon.minRange,
    fuse: traits.instant ? 0 : weapon.fuse,
    speed: weapon.speed,
    flight: traits.flight,
    warheads: warheadsOf(weapon),
    instant: traits.instant,
    guided: traits.guided,
    stopsMissiles: traits.stopsMissiles || isFused,
    acceleration: accelerationOf(weapon),
    steering,
    cone: traits.guided
      ? Math.min(Math.PI, steering * (fixed ? TUBE_SECONDS : TURRET_SECONDS)) + LEAST_CONE
      : 0,
    missileHealth: traits.canBeShotDown ? (weapon.health ?? traits.health) : 0,
    passesScenery: traits.passesScenery,
    laid: traits.laid,
    duration,
    timed: weapon.burst > 1 || weapon.charge > 0 || duration > 0,
    payload,
    savesFor: weapon.priority.map(withLabel),
    choosy: damage > 0 && (vsShield !== vsHull || vsArmor !== vsHull || vsHull === 0),
    flak: isFused && !fixed && weapon.charge === 0 && 1 / shotsPerSecond <= SLOWEST_FLAK,
    scarce,
    heavy: damage > 0 && !traits.laid && (traits.guided || scarce || cycle >= SLOW_CYCLE),
  };
}

/** Seconds that something launched from rest takes to fly some distance. */
export function timeToFly({ speed, acceleration }: Gun, distance: number): number {
  const runUp = (speed * speed) / (2 * acceleration);
  return distance < runUp ? Math.sqrt((2 * distance) / acceleration) : (distance + runUp) / speed;
}

/** One barrel's damage a second while its ammunition lasts, when every projectile hits. A beam misses by its accuracy. */
export function weaponFire(weapon: Weapon, payload = payloadOf(weapon)): number {
  return (shotDamageOf(payload) * weapon.burst) / firingCycleOf(weapon).cycle;
}

/** The energy a second that a gun draws at its full rate. */
export function drainOf({ weapon, shotsPerSecond }: Gun): number {
  return weapon.energy * shotsPerSecond;
}

export function damagePerSecond({ weapon, payload, barrelFactor }: Gun): number {
  // A gun that does no harm is still worth pointing at the enemy.
  return Math.max(weaponFire(weapon, payload), 1e-6) * barrelFactor;
}

const BEARINGS_TRIED = 24;
/** A ship turns to fire only if its worst side has less than this share of its best side's fire. */
const WORTH_TURNING = 0.75;
/** A bearing at the very edge of an arc is lost with the least drift. */
const ARC_MARGIN = radians(10);

/** The damage a second of the guns that bear in a direction off the nose. Mines bear nowhere. */
export function fireAlong(guns: readonly Gun[], bearing: number): number {
  const bears = ({ halfArc, cone, facing }: Gun): boolean =>
    halfArc + cone >= Math.PI ||
    Math.abs(wrapAngle(bearing - facing)) <= Math.max(1e-6, halfArc + cone - ARC_MARGIN);
  return guns.reduce((sum, gun) => sum + (!gun.laid && bears(gun) ? damagePerSecond(gun) : 0), 0);
}

/** The direction off the nose in which most fire can go, or nothing when any will do. Of two like sides, it is the one with the sign of `side`. */
export function broadsideOf(guns: readonly Gun[], side: number): number | undefined {
  const around = Array.from({ length: BEARINGS_TRIED }, (_, i) => wrapAngle((i * TURN) / BEARINGS_TRIED));
  const bearings = [...around, ...guns.map((gun) => wrapAngle(gun.facing))].sort(
    (a, b) => Math.round((Math.abs(a) - Math.abs(b)) * 1e6) || (b - a) * side,
  );
  const fire = bearings.map((bearing) => fireAlong(guns, bearing));
  const best = fire.reduce((a, b) => Math.max(a, b));
  return fire.every((each) => each >= best * WORTH_TURNING)
    ? undefined
    : bearings[fire.findIndex((each) => each >= best * (1 - 1e-9))];
}
