/** The saved columns for sensors and cloaks. `../columns.ts` gives the units of measure. */
export const SENSOR_COLUMNS = {
  units: {
    /** A bit for each side that does not see it, in two halves, since there may be 64 sides. */
    hiddenLow: Int32Array,
    hiddenHigh: Int32Array,
    /** Likewise for each side that has it in the sight of a unit that passes it on to those with shorter sensors. */
    spottedLow: Int32Array,
    spottedHigh: Int32Array,
    /** 1 while a perk cloaks it, and the tick on which that began. */
    cloaked: Int32Array,
    cloakedAt: Int32Array,
    /** While it is cloaked: where its enemies guess that it is. */
    guessX: Float64Array,
    guessY: Float64Array,
  },
};
