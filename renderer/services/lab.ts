import { provided } from './provided';

/** What any feature may ask of the balance lab. */
export interface BalanceLab {
  /** Shows the lab. Given the key of a unit type or a fit, it puts that first in the matchup, and up for pricing. */
  studyShip(key?: string): void;
}

export const balanceLab = provided<BalanceLab>('the balance lab');
