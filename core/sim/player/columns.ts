/** The saved columns for what the player may take, and has taken. `../columns.ts` gives the units of measure. */
export const PLAYER_COLUMNS = {
  units: {
    /** 1 unless the scenario keeps the player out of it. */
    playable: Int32Array,
  },
  mounts: {
    /** 1 while the player works it. */
    manned: Int32Array,
  },
};
