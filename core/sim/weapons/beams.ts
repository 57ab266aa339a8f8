import type { Battle } from '../battle';
import type { HitRoute } from '../events';
import type { Gun } from '../gun';
import { detonate } from './detonations';
import { castRay, contact, NOTHING, SCENERY } from './rays';

/** One pulse of a beam, from (x, y) by (dx, dy). */
export interface Beam {
  shooter: number;
  gun: Gun;
  x: number;
  y: number;
  dx: number;
  dy: number;
  /** The row of the missile at which it ends, or -1. */
  missile: number;
  /** Its part of the shot's damage. */
  share: number;
  /** Whether its shot has counted as a hit already. */
  again: boolean;
  /** Whether it is a later pulse of a sustained beam. */
  sustained: boolean;
}

/**
 * Strikes as many hulls along a beam as it can pierce, nearest first, and then its missile if it gets that far.
 * `reach` is how far along it ends, from 0 to 1.
 */
export function castBeam(battle: Battle, beam: Beam, route?: HitRoute): { reach: number; struck: boolean } {
  const { shooter, gun, x, y, dx, dy, share } = beam;
  const { missiles, units } = battle;
  const passed: number[] = [];
  const arrive = (unit: number, missile: number, atX: number, atY: number): void => {
    const via = beam.sustained ? 'sustain' : passed.length > 0 ? 'pierce' : route;
    const again = beam.again || passed.length > 0;
    const repeated = beam.sustained && beam.again;
    detonate(battle, { shooter, gun, unit, missile, x: atX, y: atY, dx, dy, share, repeated, via, again });
  };
  for (;;) {
    const met = castRay(battle, units.faction[shooter], x, y, dx, dy, 0, true, 0, passed);
    if (met === NOTHING) break;
    const reach = contact.share;
    arrive(met === SCENERY ? -1 : met, -1, x + dx * reach, y + dy * reach);
    if (met === SCENERY || passed.push(met) >= gun.weapon.pierce) return { reach, struck: passed.length > 0 };
  }
  if (beam.missile >= 0) arrive(-1, beam.missile, missiles.x[beam.missile], missiles.y[beam.missile]);
  return { reach: 1, struck: passed.length > 0 || beam.missile >= 0 };
}
