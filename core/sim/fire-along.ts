import { radians, wrapAngle } from '../math/trig';
import { damagePerSecond, type Gun } from './gun';

/** A bearing at the very edge of an arc is lost with the least drift. */
const ARC_MARGIN = radians(10);

/** The damage a second of the guns that bear in a direction off the nose. */
export function fireAlong(guns: readonly Gun[], bearing: number): number {
  const bears = ({ halfArc, cone, facing }: Gun): boolean =>
    halfArc + cone >= Math.PI ||
    Math.abs(wrapAngle(bearing - facing)) <= Math.max(1e-6, halfArc + cone - ARC_MARGIN);
  return guns.reduce((sum, gun) => sum + (bears(gun) ? damagePerSecond(gun) : 0), 0);
}
