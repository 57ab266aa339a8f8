/** What a commander expects of guns and hulls, from their figures alone. */
import { shotDamageOf } from '../../content/definitions/rate-of-fire';
import { radians } from '../../math/trig';
import type { Gun } from '../gun';
import type { Hull } from '../hull';

/** What stands between a ship and its end, in each layer. */
export interface Layers {
  shield: number;
  armor: number;
  health: number;
}

/** How hard something is to hit. */
export type Silhouette = Pick<Hull, 'radius' | 'speed' | 'acceleration'>;

/** The share of a hull's radius that is hull, seen from the side or from ahead. */
const SOLID = 0.7;
/** The share of its acceleration by which a ship strays from the course that a gunner expects. */
const STRAYING = 0.2;
/** The chance that a guided weapon hits a ship that it can catch, and one that it cannot. */
const GUIDED_HITS = 0.8;
const OUTRUN_HITS = 0.25;

export function chanceToHit(gun: Gun, target: Silhouette, gap: number): number {
  if (gun.instant) return gun.weapon.accuracy;
  if (gun.guided) return target.speed < gun.speed * 0.8 ? GUIDED_HITS : OUTRUN_HITS;
  const seconds = gap / gun.speed;
  const scatter = (radians(gun.weapon.spread) * gap + target.acceleration * STRAYING * seconds * seconds) / 2;
  return Math.min(1, (target.radius * SOLID + gun.fuse) / (scatter + 1e-9));
}

/** The damage that a gun must deal to end a ship, by its factors against each layer. It is at least one shot's. */
export function damageToEnd({ payload }: Gun, { shield, armor, health }: Layers): number {
  const { vsShield, vsArmor, vsHull } = payload.weapon;
  // Other guns will get through a layer that this one is poor at, so no factor counts as nothing.
  const through = (depth: number, factor: number): number => depth / Math.max(factor, 0.1);
  return Math.max(
    through(shield, vsShield) + through(armor, vsArmor) + through(health, vsHull),
    shotDamageOf(payload),
  );
}
