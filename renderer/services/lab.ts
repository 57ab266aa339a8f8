import { provided } from './provided';

/** What any feature may ask of the balance lab. */
export interface BalanceLab {
  /** Shows the lab. Given the key of a unit type, it sets up a matchup with that type first. */
  studyShip(key?: string): void;
}

export const balanceLab = provided<BalanceLab>('the balance lab');
