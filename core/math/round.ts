/** A half goes up. What would be -0 or NaN is 0. */
export function toHundredths(value: number): number {
  return Math.round(value * 100) / 100 || 0;
}

/** To a number of significant digits. */
export function toSignificant(value: number, digits: number): number {
  return Number(value.toPrecision(digits));
}
