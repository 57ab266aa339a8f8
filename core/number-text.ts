/** Numbers as sentences and tables write them. */
import { toHundredths } from './math/round';

/** With two decimals at most, such as "3" or "0.67". */
export function rounded(value: number): string {
  return String(toHundredths(value));
}

/** A share from 0 to 1, such as "67%" or, with one decimal, "66.7%". */
export function percent(share: number, decimals = 0): string {
  return `${(share * 100).toFixed(decimals)}%`;
}

/** For what is left of something, which must not read "0%" until it is gone. */
export function percentRoundedUp(share: number): string {
  return `${Math.ceil(share * 100)}%`;
}
