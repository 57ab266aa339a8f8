/** How what a weapon fires gets to its target. Each has a file in `core/sim/weapons/flights/`. */
export type FlightName = 'straight' | 'rocket' | 'instant' | 'missile' | 'torpedo' | 'laid';

/** All that follows from a weapon's `kind`. The rules ask this table, and never compare the kind itself. */
export interface WeaponTraits {
  flight: FlightName;
  /** It arrives at once, as one ray that hits by its `accuracy`. Its `speed` and `pellets` mean nothing. */
  instant: boolean;
  /** It is launched at a unit, and follows that one for its `lifetime`. */
  guided: boolean;
  /** Degrees a second, for a guided weapon without a `turn-rate`. */
  turnRate: number;
  /** It is quick enough for point defense. */
  stopsMissiles: boolean;
  /** Whether its `health` counts. */
  canBeShotDown: boolean;
  passesScenery: boolean;
  /** It is not aimed, but left where its ship is, for its `lifetime`. Its `speed` means nothing. */
  laid: boolean;
  /** What it takes to shoot it down, for one without a `health`. With 0, that cannot be done. */
  health: number;
}

const SHOT: WeaponTraits = {
  flight: 'straight',
  instant: false,
  guided: false,
  turnRate: 0,
  stopsMissiles: true,
  canBeShotDown: false,
  passesScenery: false,
  laid: false,
  health: 0,
};

const MISSILE: WeaponTraits = {
  flight: 'missile',
  instant: false,
  guided: true,
  turnRate: 180,
  stopsMissiles: false,
  canBeShotDown: true,
  passesScenery: false,
  laid: false,
  health: 0,
};

/** In the order in which forms and the reference list them. */
export const WEAPON_KINDS = {
  bullet: SHOT,
  energy: SHOT,
  rocket: { ...SHOT, flight: 'rocket', stopsMissiles: false },
  beam: { ...SHOT, flight: 'instant', instant: true },
  missile: MISSILE,
  'energy-missile': { ...MISSILE, canBeShotDown: false, passesScenery: true },
  torpedo: { ...MISSILE, flight: 'torpedo', turnRate: 30 },
  mine: { ...SHOT, flight: 'laid', laid: true, stopsMissiles: false, canBeShotDown: true, health: 20 },
} satisfies Record<string, WeaponTraits>;

export type WeaponKind = keyof typeof WEAPON_KINDS;

export function weaponTraitsOf({ kind }: { kind: WeaponKind }): WeaponTraits {
  return WEAPON_KINDS[kind];
}
