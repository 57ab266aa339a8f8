const projectile = {
  /** How many splits it has come from. */
  stage: Int32Array,
  /** Its key in the state's `pierced`, or 0 until it has gone through a hull. */
  pierced: Int32Array,
};

/** The saved columns for projectiles that split, pierce or lie in wait. */
export const WARHEAD_COLUMNS = {
  shots: projectile,
  missiles: {
    ...projectile,
    /** For a mine: the tick from which it can go off. 0 for anything else. */
    armedAt: Int32Array,
  },
};
