/** What the browser says of one turn of a wheel, or one step of two fingers. */
interface Scroll extends Pick<WheelEvent, 'deltaX' | 'deltaY' | 'deltaMode' | 'timeStamp'> {
  /** Not in the standard, but in every browser: 120 for each notch of a wheel. */
  wheelDeltaY?: number;
}

const NOTCH = 120;
/** Fingers start a scroll with steps smaller than this. */
const LEAP_PIXELS = 50;
/** Steps that come closer together than this are one movement. */
const PAUSE_MILLISECONDS = 150;

/** Returns a function that tells a trackpad's scroll from a wheel's. No browser says which it was. */
export function trackpadJudge(): (scroll: Scroll) => boolean {
  let last = { timeStamp: -Infinity, isTrackpad: false };
  return ({ deltaX, deltaY, deltaMode, timeStamp, wheelDeltaY = 0 }) => {
    const isNotch =
      deltaMode !== 0 || Math.abs(deltaY) >= LEAP_PIXELS || (wheelDeltaY !== 0 && wheelDeltaY % NOTCH === 0);
    const goesOn = timeStamp - last.timeStamp < PAUSE_MILLISECONDS;
    last = { timeStamp, isTrackpad: deltaX !== 0 || (goesOn ? last.isTrackpad : !isNotch) };
    return last.isTrackpad;
  };
}
