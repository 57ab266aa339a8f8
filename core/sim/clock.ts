export const TICKS_PER_SECOND = 30;
/** The length of a tick in seconds. */
export const TICK = 1 / TICKS_PER_SECOND;

/** Captains decide five times a second, all on the same tick, so that no side is first. */
export const TICKS_PER_DECISION = 6;
/** The time between decisions in seconds. */
export const DECISION = TICKS_PER_DECISION * TICK;

/** A countdown is over at this many seconds, so that rounding does not put fifteen ticks off until the sixteenth. */
export const READY = 1e-9;

export function ticksIn(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** Whether a tick is the first of a second, on which captains also make their slower decisions. */
export function startsSecond(tick: number): boolean {
  return tick % TICKS_PER_SECOND === 1;
}
