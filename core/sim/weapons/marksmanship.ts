/** What skill, and the loss of the bridge, do to a gun's aim. */
import { nextRandom } from '../../math/random';
import { radians } from '../../math/trig';
import type { Battle } from '../battle';
import type { Gun } from '../gun';

/** The share of scatter and of misses that the best weaponry skill is spared. */
const BEST_WEAPONRY = 0.75;
/** Without a bridge, shots scatter this many degrees more, and this share of beams miss that would have hit. */
const LEADERLESS_SPREAD = 4;
const LEADERLESS_MISSES = 0.3;

function spreadOf({ units }: Battle, unit: number, { spread, pellets }: Gun['weapon']): number {
  if (!units.commanded[unit]) return radians(spread + LEADERLESS_SPREAD);
  // A shotgun's cone is meant, so skill does not narrow it.
  return radians(pellets > 1 ? spread : spread * (1 - BEST_WEAPONRY * units.weaponry[unit]));
}

/** Draws the direction in which one projectile leaves the barrel. */
export function drawLaunchAngle(battle: Battle, unit: number, gun: Gun, mount: number): number {
  const barrel = battle.units.heading[unit] + gun.facing + battle.mounts.swing[mount];
  return barrel + (nextRandom(battle.state.random) - 0.5) * spreadOf(battle, unit, gun.weapon);
}

/** The chance that a beam hits. */
export function accuracyOf({ units }: Battle, unit: number, { accuracy }: Gun['weapon']): number {
  return units.commanded[unit]
    ? 1 - (1 - accuracy) * (1 - BEST_WEAPONRY * units.weaponry[unit])
    : accuracy * (1 - LEADERLESS_MISSES);
}
