/** The saved columns for how a battle ends. */
export const ENDING_COLUMNS = {
  units: {
    /** While it takes part in its side's rout, the tick on which that began. Otherwise 0. */
    routedAt: Int32Array,
    /** It trails the damage that the unit has dealt by about ten seconds. */
    earlierDamage: Float64Array,
  },
};
