/** The last firing solution. It is shared, because thousands are worked out on every tick. */
export const aim = {
  muzzleX: 0.5,
  muzzleY: 0.5,
  /** From the muzzle to where the target will be. */
  x: 0.5,
  y: 0.5,
  distance: 0.5,
  /** The target's velocity against the shooter's. */
  vx: 0.5,
  vy: 0.5,
  inRange: false,
  /** Whether it is out of range because it is inside the gun's minimum range. */
  tooNear: false,
  /** How far off a shot may be and still be likely to hit. */
  tolerance: 0.5,
  /** Where the barrel must point, measured from the gun's facing, and how much that changes in a tick. */
  swing: 0.5,
  drift: 0.5,
};
