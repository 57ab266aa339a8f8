/** The curve takes in signals up to this many times full scale. Anything beyond gets its last value. */
export const HEADROOM = 4;
const KNEE = 0.7;
const CEILING = 0.97;
const POINTS = 4097;

/** For a wave shaper: leaves a signal alone up to the knee, and bends the rest to stay under full scale. */
export function limiterCurve(): Float32Array<ArrayBuffer> {
  return Float32Array.from({ length: POINTS }, (_, i) => {
    const input = ((2 * i) / (POINTS - 1) - 1) * HEADROOM;
    const over = Math.abs(input) - KNEE;
    const room = CEILING - KNEE;
    return over <= 0 ? input : Math.sign(input) * (KNEE + room * Math.tanh(over / room));
  });
}
