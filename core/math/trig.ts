/**
 * Trigonometry from arithmetic alone. The built-in functions differ in their last bits between
 * JavaScript engines, which would give one battle different hashes. The error here is under 1e-9.
 */
export const TURN = 2 * Math.PI;
const TURNS_PER_RADIAN = 1 / TURN;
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
  return angle - TURN * Math.floor(angle * TURNS_PER_RADIAN + 0.5);
}

/** Folds the angle into ±π/2 and sums Taylor's series up to x^15. */
export function sin(angle: number): number {
  const wrapped = wrapAngle(angle);
  const x = Math.max(Math.min(wrapped, Math.PI - wrapped), -Math.PI - wrapped);
  const s = x * x;
  const high = 1 / 362880 + s * (-1 / 39916800 + s * (1 / 6227020800 - s * (1 / 1307674368000)));
  return x * (1 + s * (-1 / 6 + s * (1 / 120 + s * (-1 / 5040 + s * high))));
}

export function cos(angle: number): number {
  return sin(angle + QUARTER);
}

/** The arctangent of a ratio up to tan(π/8). The series runs to x^21. */
function atanOfRatio(x: number): number {
  const s = x * x;
  const high = -1 / 11 + s * (1 / 13 + s * (-1 / 15 + s * (1 / 17 + s * (-1 / 19 + s * (1 / 21)))));
  return x * (1 + s * (-1 / 3 + s * (1 / 5 + s * (-1 / 7 + s * (1 / 9 + s * high)))));
}

/**
 * Treats -0 as 0, because a saved battle does not keep the sign of zero. The octant is chosen by
 * multiplying with 0 or 1, since a branch on a bearing cannot be predicted.
 */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const down = Math.abs(y);
  const small = Math.min(across, down);
  const large = Math.max(across, down);
  if (large === 0) return 0;
  const shifted = Number(small > large * TAN_SIXTEENTH_TURN);
  const inOctant =
    shifted * (Math.PI / 4) + atanOfRatio((small - shifted * large) / (large + shifted * small));
  const acute = inOctant + Number(down > across) * (QUARTER - 2 * inOctant);
  const angle = acute + Number(x < 0) * (Math.PI - 2 * acute);
  return angle * (1 - 2 * Number(y < 0));
}
