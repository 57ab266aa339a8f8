/** The saved columns for where units are and how they steer. `../columns.ts` gives the units of measure. */
export const NAVIGATION_COLUMNS = {
  units: {
    x: Float64Array,
    y: Float64Array,
    vx: Float64Array,
    vy: Float64Array,
    heading: Float64Array,
    /** How far it turned in the last tick. */
    spin: Float64Array,
    /** The share of its forward thrust that it used in the last tick. */
    throttle: Float64Array,
    /** Where the grid has it, and how far it may go from there before the grid is filled anew. Negative when it is not in the grid. */
    anchorX: Float64Array,
    anchorY: Float64Array,
    leeway: Float64Array,
    /** The velocity and the heading that its captain is steering toward. */
    desiredVx: Float64Array,
    desiredVy: Float64Array,
    course: Float64Array,
    /** 1 while the pilot aims the ship's fixed guns, in place of keeping to `course`. */
    aiming: Int32Array,
    /** How many courses clockwise of its desired velocity it is steering to pass an obstacle. 0 when its way is clear. */
    swerve: Int32Array,
    /** Since it set out: whether it has looked along the line to its goal, and whether it has had a route. See `helm.ts`. */
    routing: Int32Array,
    /** How much longer its route is than the straight line. */
    detour: Float64Array,
    /** After an attack run, it flies off until this tick. */
    breakUntil: Int32Array,
    /** The unit that led its formation at the start, and its own place in that unit's frame. */
    wing: Int32Array,
    slotX: Float64Array,
    slotY: Float64Array,
    /** The ship that it keeps formation on now, and the speed at which its wing cruises. 0 when it is in none. */
    leader: Int32Array,
    pace: Float64Array,
    /** For a leader, the radius of the widest ship in its wing. */
    wingRadius: Float64Array,
  },
};
