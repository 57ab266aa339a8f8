/** The saved columns for what conditions ask about. `../columns.ts` gives the units of measure. */
export const LOGIC_COLUMNS = {
  units: {
    /** The faction that it arrived with, unless a trigger has handed it to another. */
    rightfulFaction: Int32Array,
    /** 1 once conditions no longer count it: it has been despawned, or its mission has been started again. */
    forgotten: Int32Array,
    /** Where it was when conditions were last polled, or where it has since arrived or been launched. */
    polledX: Float64Array,
    polledY: Float64Array,
  },
};
