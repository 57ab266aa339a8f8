import type { ShipRole } from '../content/definitions/ship';

/** What a captain can tell of a hull when it picks a target. */
export interface Traits {
  /** What priority lists can call it: its class and its tags. */
  labels: readonly string[];
  /** Whether it is built with guns, hangars or abilities that launch craft. */
  armed: boolean;
  radius: number;
  /** The role that its tactics give it, if they do. */
  writtenRole: ShipRole | undefined;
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

export function withLabel(label: string): Sort {
  return { key: label, has: ({ labels }) => labels.includes(label) };
}
