import type { WarheadName } from '../../content/definitions/weapon';
import type { HitRoute } from '../events';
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
  /** The direction in which it strikes, at any length. */
  readonly dx: number;
  readonly dy: number;
  /** For one pulse of a sustained beam: its part of the whole shot. */
  readonly share?: number;
  /** Whether an earlier pulse of that beam has hit. */
  readonly repeated?: boolean;
  /** For what a blast reaches: how much is left of it there, from 0 to 1. */
  readonly falloff?: number;
  readonly via?: HitRoute;
  /** Whether its shot has counted as a hit already. */
  readonly again?: boolean;
}

/** The factor on a hit's damage and push. */
export function strengthOf({ share = 1, falloff = 1 }: Hit): number {
  return share * falloff;
}

export interface DeathBlast {
  /** The unit that blows up. */
  readonly wreck: number;
  /** The death blast that destroyed it, if one did. `chain` is 1 for the first of a chain. */
  setOffBy?: { wreck: number; chain: number; culprit: number };
}

/** One warhead or ship that is about to go off. It holds all that it needs, so it can wait while others do. */
export type Detonation = { readonly warhead: WarheadName; readonly hit: Hit } | DeathBlast;
