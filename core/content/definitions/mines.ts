import type { Weapon } from './weapon';

/** A mine does nothing for this long after it is laid. */
export const ARMING_SECONDS = 1;

/** A layer with a shorter range starts this far from an enemy, or its mines would come too late. */
const LEAST_WATCH = 1000;

/** How near an enemy must be for a captain to lay mines. */
export function layingRangeOf({ range }: Weapon): number {
  return Math.max(range, LEAST_WATCH);
}
