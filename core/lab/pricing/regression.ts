/** Fitting an S-shaped curve to margins from -1 to 1, by quasi-likelihood. */
import { solverFor, zeroMatrix, type Matrix } from '../../math/symmetric';

/** A weighted sum of some of the coefficients. */
export type Sum = (readonly [coefficient: number, weight: number])[];

/** The margin is expected to be s / √(1 + s²), where s is the sum. */
export interface Observation {
  sum: Sum;
  margin: number;
}

/** What is believed before any observation: that a sum lies within about `spread` of a value. */
export interface Prior {
  sum: Sum;
  value: number;
  spread: number;
}

/** The usual variance of a margin in an even fight. It weighs the priors against the observations. */
const USUAL_VARIANCE = 0.2;

export function valueOf(sum: Sum, coefficients: ArrayLike<number>): number {
  return sum.reduce((total, [i, weight]) => total + weight * coefficients[i], 0);
}

function addSquare(matrix: Matrix, sum: Sum, factor: number): void {
  for (const [row, a] of sum) for (const [column, b] of sum) matrix[row][column] += factor * a * b;
}

/** One row of the weighted least squares that stands in for the curve near some coefficients. */
interface Row {
  sum: Sum;
  weight: number;
  /** The residual times the weight. */
  score: number;
}

function linearised(
  observations: readonly Observation[],
  priors: readonly Prior[],
  coefficients: Float64Array,
): { seen: Row[]; believed: Row[]; solve: ReturnType<typeof solverFor> } {
  const seen = observations.map(({ sum, margin }): Row => {
    const s = valueOf(sum, coefficients);
    const damping = 1 / (1 + s * s);
    const root = Math.sqrt(damping);
    return { sum, weight: damping * damping, score: (margin - s * root) * root };
  });
  const believed = priors.map(({ sum, value, spread }): Row => {
    const weight = USUAL_VARIANCE / (spread * spread);
    return { sum, weight, score: weight * (value - valueOf(sum, coefficients)) };
  });
  const information = zeroMatrix(coefficients.length);
  for (const { sum, weight } of [...seen, ...believed]) addSquare(information, sum, weight);
  return { seen, believed, solve: solverFor(information) };
}

/** The change that brings the coefficients nearer to the best fit: one step of Fisher scoring. */
export function stepFrom(...problem: Parameters<typeof linearised>): Float64Array {
  const { seen, believed, solve } = linearised(...problem);
  const gradient = new Float64Array(problem[2].length);
  for (const { sum, score } of [...seen, ...believed])
    for (const [i, weight] of sum) gradient[i] += score * weight;
  return solve(gradient);
}

/**
 * Returns the covariance of any two sums of the fitted coefficients. It is the sandwich estimate (HC3), which
 * takes each observation's noise from its own residual, and so holds where the curve is only roughly right.
 */
export function covarianceAt(...problem: Parameters<typeof linearised>): (a: Sum, b: Sum) => number {
  const { seen, believed, solve } = linearised(...problem);
  const size = problem[2].length;
  const inverse = zeroMatrix(size).map((unit, i) => solve(unit.fill(1, i, i + 1)));
  const noise = zeroMatrix(size);
  for (const { sum, weight, score } of seen) {
    const leverage = weight * sum.reduce((total, [i, x]) => total + x * valueOf(sum, inverse[i]), 0);
    const error = score / (1 - leverage);
    addSquare(noise, sum, error * error);
  }
  for (const { sum, weight } of believed) addSquare(noise, sum, weight * USUAL_VARIANCE);
  const through = (sum: Sum): number[] => inverse.map((row) => valueOf(sum, row));
  return (a, b) => {
    const [left, right] = [through(a), through(b)];
    return noise.reduce(
      (total, row, i) => total + left[i] * row.reduce((dot, x, j) => dot + x * right[j], 0),
      0,
    );
  };
}
