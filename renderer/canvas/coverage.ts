import { TURN, wrapAngle } from '../../core/math/trig';
import { damagePerSecond, type Gun } from '../../core/sim/gun';

/** A stretch of bearings, in radians clockwise from the nose, in which the same guns can fire. */
interface Sector {
  from: number;
  to: number;
  /** Damage a second. Zero in a blind spot. */
  fire: number;
}

const HAIR = 1e-9;

/** A guided weapon reaches past its arc, because it turns after its launch. */
function halfWidthOf({ halfArc, cone }: Gun): number {
  return halfArc + cone;
}

export function fireAt(guns: readonly Gun[], bearing: number): number {
  return guns
    .filter((gun) => !gun.laid && Math.abs(wrapAngle(bearing - gun.facing)) <= halfWidthOf(gun) + HAIR)
    .reduce((sum, gun) => sum + damagePerSecond(gun), 0);
}

/** The sectors all round, against a distant target. A fixed gun's line has no width, and is in none. */
export function coverageOf(guns: readonly Gun[]): Sector[] {
  const wide = guns.filter((gun) => !gun.laid && halfWidthOf(gun) > 0);
  const ends = wide
    .flatMap((gun) => [gun.facing - halfWidthOf(gun), gun.facing + halfWidthOf(gun)])
    .map((angle) => ((angle % TURN) + TURN) % TURN);
  return [0, ...ends.sort((a, b) => a - b)]
    .map((from, i, all) => ({ from, to: all[i + 1] ?? TURN }))
    .filter(({ from, to }) => to - from > HAIR)
    .map(({ from, to }) => ({ from, to, fire: fireAt(wide, (from + to) / 2) }));
}

export function blindAngleOf(sectors: readonly Sector[]): number {
  return sectors.reduce((sum, { from, to, fire }) => sum + (fire > 0 ? 0 : to - from), 0);
}

export function mostFireOf(guns: readonly Gun[], sectors: readonly Sector[]): number {
  return Math.max(0, ...sectors.map(({ fire }) => fire), ...guns.map(({ facing }) => fireAt(guns, facing)));
}
