/** Money is counted in whole hundredths of a credit, so that no sum drifts. */

export function inHundredths(credits: number): number {
  return Math.round(credits * 100);
}

function toCredits(hundredths: number): number {
  return hundredths / 100;
}

export function costOf(amount: number, price: number): number {
  return toCredits(amount * inHundredths(price));
}

export function sumOfCredits(...sums: number[]): number {
  return toCredits(sums.reduce((total, sum) => total + inHundredths(sum), 0));
}

/** How many at some price a purse pays for. */
export function affordable(purse: number, price: number): number {
  return inHundredths(price) > 0 ? Math.floor(inHundredths(purse) / inHundredths(price)) : Infinity;
}

const FIGURES = new Intl.NumberFormat('en-US', { maximumFractionDigits: 2 });

export function inFigures(credits: number): string {
  return FIGURES.format(credits);
}

/** Such as "1 credit" or "1,200.5 credits". */
export function describeCredits(credits: number): string {
  return `${inFigures(credits)} credit${credits === 1 ? '' : 's'}`;
}
