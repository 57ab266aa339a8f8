/** The saved columns for what captains and gunners have decided. `../columns.ts` gives the units of measure. */
export const AI_COLUMNS = {
  units: {
    /** Drawn from the battle's seed. It settles ties between targets. */
    lot: Int32Array,
    firstAbility: Int32Array,
    /** Its skills, from 0 to 1. */
    weaponry: Float64Array,
    tactics: Float64Array,
    /** Its place in STANCES. */
    stance: Int32Array,
    /** 1 when it is told to stay where it is, whatever it attacks. */
    holding: Int32Array,
    /** The tick on which it took up its present order, or -1 when it has none. */
    orderedAt: Int32Array,
    /** How many points of its route it has passed. */
    waypoint: Int32Array,
    /** 1 while it lies where a move ended, and the point of that move. */
    resting: Int32Array,
    restX: Float64Array,
    restY: Float64Array,
    /** The unit that its order tells it to attack. */
    ordered: Int32Array,
    /** The enemy that it makes for, and the same one if it can see and fight it. */
    sought: Int32Array,
    target: Int32Array,
    /** 1 when no active enemy is left, so that its target is a hulk. */
    finishing: Int32Array,
    /** The nearest that it has been to what it makes for. While it retreats, the farthest, negated. */
    closest: Float64Array,
    /** The last tick on which it hit something, or was not yet in range. */
    scoredAt: Int32Array,
    retreating: Int32Array,
    /** The enemy that it runs from. */
    threat: Int32Array,
    /** How long it has been unable to get away, as `morale` counts it. */
    cornered: Int32Array,
    triedEscape: Int32Array,
    /** 1 once it has given up the place that its role gives it in the fleet. */
    leftPlace: Int32Array,
  },
  mounts: {
    /** Its place in ROLES. */
    role: Int32Array,
    /** Why it has its target: a place in REASONS. */
    reason: Int32Array,
    ordered: Int32Array,
    /** It fires on a unit, or on the missile with the serial `quarry`. */
    target: Int32Array,
    quarry: Int32Array,
  },
  abilities: {
    readyAt: Int32Array,
    /** The seconds for which it has been kept for a better target, since it last had one. */
    waited: Int32Array,
  },
};
