import type { WarheadName } from '../../content/definitions/weapon';
import type { Gun } from '../gun';

/** Where a projectile or a beam has arrived, and what it has met there. */
export interface Hit {
  readonly shooter: number;
  readonly gun: Gun;
  /** The unit, or -1. */
  readonly unit: number;
  /** The row in the table of missiles, or -1. */
  readonly missile: number;
  readonly x: number;
  readonly y: number;
}

/** One warhead that is about to go off. It holds all that it needs, so it can wait while others do. */
export interface Detonation {
  readonly warhead: WarheadName;
  readonly hit: Hit;
}
