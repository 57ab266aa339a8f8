/**
 * Trigonometry from arithmetic alone. The built-in functions differ in their last bits between
 * JavaScript engines, which would give one battle different hashes. The error here is under 1e-9.
 */
export const TURN = 2 * Math.PI;
const QUARTER = Math.PI / 2;
const TAN_SIXTEENTH_TURN = Math.SQRT2 - 1;

export function radians(angle: number): number {
  return (angle * Math.PI) / 180;
}

export function degrees(angle: number): number {
  return (angle * 180) / Math.PI;
}

/** The same direction, between -π and π. */
export function wrapAngle(angle: number): number {
  return angle - TURN * Math.floor(angle / TURN + 0.5);
}

/** Folds the angle into ±π/2 and sums Taylor's series up to x^15. */
export function sin(angle: number): number {
  let x = wrapAngle(angle);
  if (x > QUARTER) x = Math.PI - x;
  else if (x < -QUARTER) x = -Math.PI - x;
  const s = x * x;
  const high = 1 / 362880 + s * (-1 / 39916800 + s * (1 / 6227020800 - s * (1 / 1307674368000)));
  return x * (1 + s * (-1 / 6 + s * (1 / 120 + s * (-1 / 5040 + s * high))));
}

export function cos(angle: number): number {
  return sin(angle + QUARTER);
}

/** The arctangent of a ratio from 0 to 1. The series runs to x^21, on arguments up to tan(π/8). */
function atanOfRatio(ratio: number): number {
  const shifted = ratio > TAN_SIXTEENTH_TURN;
  const x = shifted ? (ratio - 1) / (ratio + 1) : ratio;
  const s = x * x;
  const high = -1 / 11 + s * (1 / 13 + s * (-1 / 15 + s * (1 / 17 + s * (-1 / 19 + s * (1 / 21)))));
  const series = x * (1 + s * (-1 / 3 + s * (1 / 5 + s * (-1 / 7 + s * (1 / 9 + s * high)))));
  return shifted ? Math.PI / 4 + series : series;
}

/** Treats -0 as 0, because a saved battle does not keep the sign of zero. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const down = Math.abs(y);
  if (across === 0 && down === 0) return 0;
  const acute = down > across ? QUARTER - atanOfRatio(across / down) : atanOfRatio(down / across);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}
