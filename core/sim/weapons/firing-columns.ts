/** The saved columns of a mount whose firing takes time or energy. They stay 0 for any other. */
export const FIRING_COLUMNS = {
  /** The shots of a burst that it has yet to fire. A wind-up commits it to the whole burst. */
  burstLeft: Int32Array,
  /** The share of its wind-up that is done. It stays 1 until the shot leaves. */
  charged: Float64Array,
  /** For how many ticks a shot that it is committed to has been overdue. */
  overdue: Int32Array,
  /** The ticks for which its beam will go on, and the angle by which that one misses. */
  beamLeft: Int32Array,
  beamWide: Float64Array,
  /** How far it reached at its last pulse. */
  beamLength: Float64Array,
  /** 1 once that beam has counted as a hit. */
  beamHit: Int32Array,
  /** The part of its ship's recharge that has been set aside for it. */
  energyShare: Float64Array,
  /** 1 when its ship will never have the energy for another shot. */
  drained: Int32Array,
};
