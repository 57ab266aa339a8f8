import type { ShipRole } from '../content/definitions/ship';

/** How a ship flies when it has no orders: by a role, or as a carrier that stays back. */
export type Place = ShipRole | 'carrier';

/** What a captain can tell of a hull when it picks a target. */
export interface Traits {
  /** What priority lists can call it: its class and its tags. */
  labels: readonly string[];
  /** Whether it is built with guns, hangars or abilities that launch craft. */
  armed: boolean;
  radius: number;
  /** Its health, armor and shield together. */
  toughness: number;
  /** The role that its tactics give it, if they do. */
  writtenRole: ShipRole | undefined;
  place: Place;
}

/** A sort of hull that a captain may look for. Sorts with one key share one search tree. */
export interface Sort {
  key: string;
  has(hull: Traits): boolean;
}

export const ANY_HULL: Sort = { key: '', has: () => true };
export const ARMED: Sort = { key: '+', has: ({ armed }) => armed };
export const UNARMED: Sort = { key: '-', has: ({ armed }) => !armed };

/** How many times a ship's radius makes another a large one to it. */
const LARGE = 1.5;

export function largerThan(own: number): Sort {
  return { key: `>${own}`, has: ({ radius }) => radius >= own * LARGE };
}

export function tougherThan(own: number): Sort {
  return { key: `^${own}`, has: ({ toughness }) => toughness > own };
}

export function withLabel(label: string): Sort {
  return { key: label, has: ({ labels }) => labels.includes(label) };
}
