import { distance, length, type Point } from '../../../../core/math/vector';
import { damagePerSecond, type Gun } from '../../../../core/sim/gun';
import { leadTime } from '../../../../core/sim/weapons/flights';
import type { BattleView } from '../../../services/battle/view/battle-view';
import type { ChaseSubject } from './chase';

/** Where the player sits: at a ship's helm, or in one of its turrets. */
export interface Seat {
  unit: number;
  isTurret: boolean;
  /** The gun that the sights are set for. An unarmed ship has none. */
  gun?: Gun;
  /** Where that gun is, and the way that it points. */
  origin: Point;
  bearing: number;
  /** The locked target or else the AI's, or -1. */
  target: number;
}

/** A pilot's sights are for the strongest gun, with fixed ones before turrets and guided ones and mines last. */
function sightedGun(guns: readonly Gun[]): Gun | undefined {
  const rank = ({ laid, guided, fixed }: Gun): number => (laid ? 3 : guided ? 2 : fixed ? 0 : 1);
  return guns.toSorted((a, b) => rank(a) - rank(b) || damagePerSecond(b) - damagePerSecond(a)).at(0);
}

export function seatOf(battleView: BattleView): Seat | undefined {
  const { player, units, mounts } = battleView.frame;
  const { unit } = player;
  if (unit < 0) return undefined;
  const { guns } = battleView.hullOf(unit);
  const pose = battleView.poseOf(unit);
  const chosen = player.lock >= 0 ? player.lock : units.target[unit];
  const target = chosen >= 0 && battleView.isPresent(chosen) ? chosen : -1;
  if (player.seat === 'pilot') {
    const gun = sightedGun(guns);
    return {
      unit,
      isTurret: false,
      gun,
      origin: pose,
      bearing: pose.heading + (gun?.fixed ? gun.facing : 0),
      target,
    };
  }
  const gun = guns[player.gun];
  const bearing = pose.heading + gun.facing + mounts.swing[units.firstMount[unit] + player.gun];
  return { unit, isTurret: true, gun, origin: battleView.pointOn(unit, gun), bearing, target };
}

export function along({ x, y }: Point, bearing: number, metres: number): Point {
  return { x: x + Math.cos(bearing) * metres, y: y + Math.sin(bearing) * metres };
}

export function bearingTo(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** Where to aim to hit the target. A shot carries its ship's velocity, so only the difference counts. */
export function leadOf(
  battleView: BattleView,
  { unit, gun, origin, target }: Seat,
): (Point & { inRange: boolean; isTooNear: boolean }) | undefined {
  if (!gun || target < 0) return undefined;
  const { vx, vy } = battleView.frame.units;
  const { heart, radius } = battleView.hullOf(target);
  const at = battleView.pointOn(target, heart);
  const motion = {
    x: at.x - origin.x,
    y: at.y - origin.y,
    vx: vx[target] - vx[unit],
    vy: vy[target] - vy[unit],
  };
  const time = leadTime(gun, motion);
  const isTooNear = gun.minRange > 0 && distance(battleView.poseOf(target), origin) - radius < gun.minRange;
  if (time === Infinity) return { ...at, inRange: false, isTooNear };
  const lead = { x: at.x + motion.vx * time, y: at.y + motion.vy * time };
  return { ...lead, inRange: !isTooNear && distance(lead, origin) - radius <= gun.range, isTooNear };
}

export function speedOf({ frame: { units } }: BattleView, unit: number): number {
  return length(units.vx[unit], units.vy[unit]);
}

const UNARMED_RANGE = 900;
/** The view reaches this multiple of the guns' range, which ends at a target's hull, and at least these many extents. */
const RANGE_SHOWN = 1.05;
const LEAST_EXTENTS = 3;

/** The longest range of the guns in the player's hands. Guided weapons need no aim, and count only where there is no other. */
function rangeFrom(battleView: BattleView, { unit, gun, isTurret }: Seat): number {
  const guns = (isTurret && gun ? [gun] : battleView.hullOf(unit).guns).filter(({ laid }) => !laid);
  const aimed = guns.filter(({ guided }) => !guided);
  const ranges = (aimed.length > 0 ? aimed : guns).map(
    ({ x, y, range }) => range + (isTurret ? 0 : length(x, y)),
  );
  return ranges.length > 0 ? Math.max(...ranges) : UNARMED_RANGE;
}

export function chaseSubjectOf(battleView: BattleView, seat: Seat): ChaseSubject {
  const { unit, origin, bearing } = seat;
  const { units, player } = battleView.frame;
  const { extent, speed } = battleView.hullOf(unit);
  return {
    id: `${unit} ${player.gun}`,
    x: origin.x,
    y: origin.y,
    heading: bearing,
    pace: { x: units.vx[unit] / (speed || 1), y: units.vy[unit] / (speed || 1) },
    reach: Math.max(extent * LEAST_EXTENTS, rangeFrom(battleView, seat) * RANGE_SHOWN),
  };
}
