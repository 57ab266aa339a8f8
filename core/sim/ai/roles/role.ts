import type { Battle } from '../../battle';
import type { Hull } from '../../hull';
import type { Sort } from '../../sorts';

/** What a role that is written in `<tactics>` changes about a ship. */
export interface RoleConduct {
  /** Its preferred range, unless its tactics give one. */
  range?(longestRange: number): number;
  /** Whether it makes runs, unless its tactics give a style. */
  makesRuns?: boolean;
  /** What it goes for first, after its priority list. */
  prey?(radius: number): Sort;
  /** Sets its desired velocity while it has no orders. Returns false to leave the flying to the captain. */
  steer?(battle: Battle, unit: number, hull: Hull): boolean;
}
