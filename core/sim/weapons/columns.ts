import { withDefault } from '../table';
import { FIRING_COLUMNS } from './firing-columns';

const projectile = {
  x: Float64Array,
  y: Float64Array,
  vx: Float64Array,
  vy: Float64Array,
  /** Seconds of flight left. */
  life: Float64Array,
  shooter: Int32Array,
  /** The number of the gun on the shooter's hull. */
  gun: Int32Array,
  /** The unit that a heavy gun fired it at, or that it last followed. */
  aimedAt: withDefault(Int32Array, -1),
};

/** The saved columns for guns, hangars and all that they launch. `../columns.ts` gives the units of measure. */
export const WEAPON_COLUMNS = {
  units: {
    firstMount: Int32Array,
    firstHangar: Int32Array,
    /** For a launched craft: its carrier, the row of its hangar, and whether it is on its way back. */
    carrier: Int32Array,
    hangar: Int32Array,
    returning: Int32Array,
    /** How many craft its abilities have launched, and for such a craft, 1 if it is lost with its carrier. */
    craftLaunched: Int32Array,
    tethered: Int32Array,
    /** In its hangar: when it can be launched again. */
    readyAt: Int32Array,
    /** Its tally so far. */
    shotsFired: Int32Array,
    hits: Int32Array,
    damageDealt: Float64Array,
    /** The damage that is on its way to it, as a share of what would destroy it. */
    incoming: Float64Array,
  },
  mounts: {
    /** Its angle away from its facing. */
    swing: Float64Array,
    /** How far it has yet to turn, and how much the target's motion adds to that each tick. */
    lag: Float64Array,
    drift: Float64Array,
    /** The tick on which it must work its aim out again. */
    aimAt: Int32Array,
    /** Seconds until its next barrel is ready. */
    cooldown: Float64Array,
    /** The barrel that fired last. */
    barrel: Int32Array,
    /** Shots left, or -1 for no limit. */
    ammo: Int32Array,
    firedAt: Int32Array,
    /** How many rounds it has fired. */
    fired: Int32Array,
    /** Where its last beam ended. */
    beamX: Float64Array,
    beamY: Float64Array,
    /** 1 when it holds its shot if its target comes to be as good as dead before the next decision. */
    yields: Int32Array,
    ...FIRING_COLUMNS,
  },
  hangars: {
    /** Craft that have never been launched. */
    stock: Int32Array,
    /** Its active craft that are in space, and those that it holds again. */
    out: Int32Array,
    stowed: Int32Array,
    launches: Int32Array,
    /** Seconds until it can launch again. */
    cooldown: Float64Array,
  },
  /** Bullets and energy bolts. */
  shots: {
    ...projectile,
    /** The serial of the missile that it was fired at. */
    quarry: Int32Array,
    /** The first tick on which it may meet something, as far as the next decision. -1 until it has looked ahead. */
    due: Int32Array,
    /** The one unit that it can meet then, or -1 when it may be any, or scenery. */
    near: Int32Array,
  },
  /** Rockets, missiles and torpedoes, in the order of their serials. */
  missiles: {
    ...projectile,
    serial: Int32Array,
    heading: Float64Array,
    /** The speed that its motor has given it. */
    pace: Float64Array,
    health: Float64Array,
    target: Int32Array,
  },
};
