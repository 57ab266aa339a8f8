/** The normal quantile for a two-sided 95% interval. */
const Z_95 = 1.959963984540054;

export interface Rate {
  rate: number;
  low: number;
  high: number;
}

/** A share with Wilson's score interval, which stays sound for few runs and for rates near 0 and 1. */
export function rateOf(wins: number, runs: number, z = Z_95): Rate {
  if (runs === 0) return { rate: 0, low: 0, high: 1 };
  const rate = wins / runs;
  const weight = (z * z) / runs;
  const middle = (rate + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * rate * (1 - rate) + (weight * weight) / 4) / (1 + weight);
  return { rate, low: wins === 0 ? 0 : middle - reach, high: wins === runs ? 1 : middle + reach };
}

/** The chance that a fair coin splits some throws at least as unevenly as this, either way. */
export function signTest(heads: number, tails: number): number {
  const throws = heads + tails;
  let tail = 0;
  let whole = 0;
  // Weights relative to the middle, from there outward, which neither overflow nor need a power.
  for (let count = Math.ceil(throws / 2), weight = 1; count <= throws; weight *= (throws - count) / ++count) {
    const share = 2 * count === throws ? weight / 2 : weight;
    whole += share;
    if (count >= Math.max(heads, tails)) tail += share;
  }
  return tail / whole;
}

/** The value below which some share of the sorted values lie. */
export function quantile(sorted: readonly number[], share: number): number {
  if (sorted.length === 0) return 0;
  const at = share * (sorted.length - 1);
  const below = sorted[Math.floor(at)];
  return below + (sorted[Math.ceil(at)] - below) * (at - Math.floor(at));
}

export interface Measured {
  value: number;
  variance: number;
}

/** Fieller's 95% interval for a ratio. There is none unless the divisor is surely above 0. */
export function ratioInterval(
  top: Measured,
  bottom: Measured,
  covariance: number,
): [low: number, high: number] | undefined {
  const z2 = Z_95 * Z_95;
  const a = bottom.value * bottom.value - z2 * bottom.variance;
  if (!(a > 0 && bottom.value > 0)) return undefined;
  const b = top.value * bottom.value - z2 * covariance;
  const reach = Math.sqrt(Math.max(0, b * b - a * (top.value * top.value - z2 * top.variance)));
  return [(b - reach) / a, (b + reach) / a];
}
