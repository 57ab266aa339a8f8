import { withDefault } from '../table';

/** The saved columns for the state that units are in. `../columns.ts` gives the units of measure. */
export const DAMAGE_COLUMNS = {
  units: {
    status: Int32Array,
    /** The status that it takes at the end of this tick, and the unit that brought that about. */
    fate: Int32Array,
    fateBy: Int32Array,
    /** The tick on which it last changed to a status other than active, and the unit that did it. */
    lostAt: Int32Array,
    lostTo: Int32Array,
    firstSection: Int32Array,
    firstModule: Int32Array,
    /** For a disabled base, or a hulk that is being boarded: the faction that is taking it, and for how many decisions. */
    captor: Int32Array,
    captureTime: Int32Array,
    /** While it is being boarded: the ship that leads that, how many attack it, and how many have fallen on each side. */
    boarder: withDefault(Int32Array, -1),
    boarders: Int32Array,
    boardersLost: Int32Array,
    defendersLost: Int32Array,
    /** The hulk that it lies alongside to board. */
    boarding: withDefault(Int32Array, -1),
    /** 1 while a prize crew flies it. */
    prize: Int32Array,
    /** What the objectives need of it, and the side that has a capture order on it. `capture-terms.ts` has the values. */
    need: Int32Array,
    claimedBy: withDefault(Int32Array, -1),
    /** The last unit that it was ordered to attack when that was a hulk already. */
    condemned: withDefault(Int32Array, -1),
    /** Those from `drive` on follow from its modules and perks, and `recomputeStats` keeps them so. */
    shield: Float64Array,
    energy: Float64Array,
    /** How far it sees and is seen where it is. */
    sight: Float64Array,
    /** When it was last hit. */
    hurtAt: Int32Array,
    /** If its shield has an arc: when that was last hit. */
    shieldHitAt: Int32Array,
    /** When another unit last hit it, and of which faction. The roster has the factions that did before. */
    attackedAt: Int32Array,
    attackedBy: Int32Array,
    /** Until when it turns away some share of damage. */
    defendUntil: Int32Array,
    defendShare: Float64Array,
    /** From here on they follow from its modules and perks, and `recomputeStats` keeps them so. */
    /** Factors on its engine, its shield's capacity and its hangars' rate. */
    drive: Float64Array,
    shielding: Float64Array,
    launching: Float64Array,
    /** 1 while it has a bridge, if it was built with one. */
    commanded: Int32Array,
    /** How many of its guns work and have ammunition. */
    gunsLeft: Int32Array,
    stunned: Int32Array,
    damageTakenFactor: Float64Array,
    damageDealtFactor: Float64Array,
    /** Its newest perk. The roster has them all. */
    perk: Int32Array,
  },
  mounts: {
    /** 0 once its section or its module is lost. */
    working: Int32Array,
  },
  sections: { health: Float64Array, armor: Float64Array },
  modules: { health: Float64Array },
};
