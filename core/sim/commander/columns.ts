/** Who has a unit's ear. By default it is its faction's commander, if the faction has one. */
export const BY_DEFAULT = 0;
export const HANDED_OVER = 1;
export const TAKEN_BACK = 2;

/** Who gave a unit the orders that it has. */
export const BY_AUTHOR = 0;
export const BY_PLAYER = 1;
export const BY_COMMANDER = 2;

/** The saved columns for who commands a unit. */
export const COMMANDER_COLUMNS = {
  units: {
    /** BY_DEFAULT, HANDED_OVER or TAKEN_BACK. It counts only while the unit is the player's. */
    delegation: Int32Array,
    /** BY_AUTHOR, BY_PLAYER or BY_COMMANDER. */
    ordersFrom: Int32Array,
  },
};
