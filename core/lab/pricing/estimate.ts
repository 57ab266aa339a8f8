/**
 * What each design is worth, from the margins of battles. A fleet's strength is the sum of its ships' strengths,
 * and the margin follows the difference between the two fleets. The last coefficient is the strength of one point.
 */
import { quantile, ratioInterval } from '../statistics';
import { covarianceAt, stepFrom, valueOf, type Observation, type Prior, type Sum } from './regression';

export interface Costed {
  /** As its definition has it. */
  cost: number;
  isPriced: boolean;
}

export interface Squadron {
  /** The number of its design. */
  design: number;
  count: number;
}

/** Two fleets after their battle. `left` is how many of a squadron remain, where a damaged ship counts in part. */
export type Fought = (Squadron & { left: number })[][];

export interface Estimate {
  /** What each design is taken to be worth, always above 0. */
  prices: number[];
  coefficients: Float64Array;
}

const USUAL_STRENGTH = 3;
/** How far from its cost a ship that is not priced is expected to be, as a share of it. */
const COST_SPREAD = 0.3;
/** The same for a priced ship and its last estimate. It only steadies the first rounds. */
const PRICE_SPREAD = 2;
/** No price moves by more than this factor in one round. */
const MOST_MOVE = 3;
/** A cost that proves wrong by more than this factor is not trusted, and does not set the scale. */
const OUT_OF_LINE = 2.5;
const STEPS = 12;

export function median(values: readonly number[]): number {
  return quantile(
    values.toSorted((a, b) => a - b),
    0.5,
  );
}

export function worthOf(fleet: readonly Squadron[], prices: readonly number[]): number {
  return fleet.reduce((sum, { design, count }) => sum + count * prices[design], 0);
}

function usualCost(designs: readonly Costed[]): number {
  return median(designs.map(({ cost }) => cost).filter((cost) => cost > 0));
}

export function firstEstimate(designs: readonly Costed[]): Estimate {
  const usual = usualCost(designs);
  const prices = designs.map(({ cost }) => cost || usual);
  return { prices, coefficients: Float64Array.from([...prices, 1], (price) => price * USUAL_STRENGTH) };
}

/** The share of its worth that the first fleet has left, less that of the second. */
export function marginOf(fleets: Fought, prices: readonly number[]): number {
  const [first, second] = fleets.map(
    (fleet) =>
      fleet.reduce((sum, { design, left }) => sum + left * prices[design], 0) / worthOf(fleet, prices),
  );
  return first - second;
}

function observe(fleets: Fought, prices: readonly number[]): Observation {
  const size = (worthOf(fleets[0], prices) + worthOf(fleets[1], prices)) / 2;
  return {
    sum: fleets.flatMap((fleet, side) =>
      fleet.map(({ design, count }) => [design, (side === 0 ? count : -count) / size] as const),
    ),
    margin: marginOf(fleets, prices),
  };
}

const isOutOfLine = (ratio: number): boolean => Math.max(ratio, 1 / ratio) > OUT_OF_LINE;

function problemOf(
  designs: readonly Costed[],
  battles: readonly Fought[],
  { prices, coefficients }: Estimate,
): Parameters<typeof stepFrom> {
  const point = designs.length;
  const strength = Math.max(1, coefficients[point]);
  const usual = usualCost(designs);
  const priors = designs.map(({ cost, isPriced }, i): Prior => {
    const [expected, spread] =
      isPriced || isOutOfLine(prices[i] / cost)
        ? [prices[i], PRICE_SPREAD * Math.max(prices[i], usual)]
        : [cost, COST_SPREAD * Math.max(prices[i], cost, usual / 2)];
    return {
      sum: [
        [i, 1],
        [point, -expected],
      ],
      value: 0,
      spread: strength * spread,
    };
  });
  priors.push({ sum: [[point, 1]], value: USUAL_STRENGTH, spread: 3 * USUAL_STRENGTH });
  return [battles.map((fleets) => observe(fleets, prices)), priors, coefficients];
}

/**
 * The strength of one point: the mean over the ships that are not priced, but for those whose cost is far out of line
 * with the others'. When all are priced, it is what keeps their total cost.
 */
function pointOf(designs: readonly Costed[], prices: readonly number[]): Sum {
  const values = designs.flatMap(({ cost, isPriced }, i) => (isPriced ? [] : prices[i] / cost));
  const middle = values.sort((a, b) => a - b).at(values.length >> 1);
  const weights = designs.map(({ cost, isPriced }, i) => {
    if (middle === undefined) return 1;
    return isPriced || isOutOfLine(prices[i] / cost / middle) ? 0 : 1 / cost;
  });
  const total = designs.reduce((sum, { cost }, i) => sum + weights[i] * cost, 0);
  return weights.map((weight, i) => [i, weight / total]);
}

/** Fits all the battles so far. The prices weigh the survivors and follow from the fit, so the two are found in turn. */
export function nextEstimate(
  designs: readonly Costed[],
  battles: readonly Fought[],
  last: Estimate,
): Estimate {
  let estimate = last;
  for (let turn = 0; turn < STEPS; turn++) {
    const step = stepFrom(...problemOf(designs, battles, estimate));
    // A whole step can overshoot where the curve is flat, and the next would then overshoot further.
    const stride = Math.max(
      1.5,
      ...estimate.prices.map(
        (price, i) => Math.abs(step[i]) / (USUAL_STRENGTH * Math.max(price, designs[i].cost)),
      ),
    );
    const coefficients = estimate.coefficients.map((value, i) => value + step[i] / stride);
    const point = valueOf(pointOf(designs, estimate.prices), coefficients);
    const prices = last.prices.map((price, i) =>
      point > 0 ? Math.min(price * MOST_MOVE, Math.max(price / MOST_MOVE, coefficients[i] / point)) : price,
    );
    estimate = { prices, coefficients };
  }
  return estimate;
}

export interface Worth {
  fair: number;
  low: number;
  high: number;
}

/** Returns what gives a design's worth with its 95% interval, or nothing where that does not close. */
export function worthsOf(
  designs: readonly Costed[],
  battles: readonly Fought[],
  estimate: Estimate,
): (design: number) => Worth | undefined {
  const covariance = covarianceAt(...problemOf(designs, battles, estimate));
  const point = pointOf(designs, estimate.prices);
  const bottom = { value: valueOf(point, estimate.coefficients), variance: covariance(point, point) };
  return (design) => {
    const own: Sum = [[design, 1]];
    const top = { value: estimate.coefficients[design], variance: covariance(own, own) };
    const ends = ratioInterval(top, bottom, covariance(own, point));
    return ends && { fair: top.value / bottom.value, low: ends[0], high: ends[1] };
  };
}
