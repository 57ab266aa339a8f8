import type { UnitClass } from '../definitions/ship';
import type { Weapon } from '../definitions/weapon';

export type UsualRange = readonly [least: number, most: number];

/** By the key of an attribute: where it lies in a battle at the scale of the shipped content. */
export type Usual = Partial<Record<string, UsualRange>>;

/** `health` is that of one vital section. */
export const USUAL_FOR_CLASS: Record<UnitClass, Usual> = {
  fighter: { speed: [150, 400], turnRate: [90, 300], mass: [10, 80], health: [80, 800] },
  bomber: { speed: [110, 280], turnRate: [50, 180], mass: [25, 150], health: [120, 1200] },
  corvette: { speed: [100, 220], turnRate: [35, 130], mass: [150, 900], health: [250, 1600] },
  frigate: { speed: [60, 160], turnRate: [18, 70], mass: [700, 4000], health: [300, 2000] },
  destroyer: { speed: [50, 140], turnRate: [12, 50], mass: [2000, 10_000], health: [500, 3500] },
  cruiser: { speed: [35, 110], turnRate: [8, 35], mass: [5000, 30_000], health: [900, 6000] },
  carrier: { speed: [30, 100], turnRate: [5, 25], mass: [8000, 50_000], health: [1000, 8000] },
  transport: { speed: [40, 150], turnRate: [10, 60], mass: [500, 8000], health: [300, 2500] },
  station: { mass: [1000, 50_000], health: [600, 6000] },
  base: { mass: [200_000, 4_000_000], health: [3000, 25_000] },
};

const GUN: Usual = { range: [400, 2500], reload: [0.15, 2.4], speed: [400, 2000] };
const MISSILE: Usual = { range: [1200, 5000], reload: [1.5, 12], speed: [250, 900], turnRate: [60, 360] };

export const USUAL_FOR_WEAPON: Record<Weapon['kind'], Usual> = {
  bullet: GUN,
  energy: GUN,
  rocket: { range: [600, 3000], reload: [0.4, 6], speed: [300, 1500] },
  beam: { range: [400, 2000], reload: [0.5, 6] },
  missile: MISSILE,
  'energy-missile': MISSILE,
  torpedo: { range: [3000, 10_000], reload: [6, 30], speed: [120, 400], turnRate: [12, 60] },
  mine: {},
};

export const USUAL_FOR_TURRET: Usual = { turnRate: [25, 200] };
