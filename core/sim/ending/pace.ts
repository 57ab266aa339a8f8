/** How hard a battle is being fought. */
import type { Battle } from '../battle';

/** Damage counts as recent for about this many seconds. */
const MEMORY = 10;
/** A fight has died down when its recent damage is under this share of all that it has seen. */
const DIED_DOWN = 0.035;

/** Call it once a second. */
export function ageDamage({ units: { count, damageDealt, earlierDamage } }: Battle): void {
  for (let unit = 0; unit < count; unit++)
    earlierDamage[unit] += (damageDealt[unit] - earlierDamage[unit]) / MEMORY;
}

export function hasDiedDown({ units: { count, damageDealt, earlierDamage } }: Battle): boolean {
  let [all, earlier] = [0, 0];
  for (let unit = 0; unit < count; unit++) {
    all += damageDealt[unit];
    earlier += earlierDamage[unit];
  }
  return all - earlier < all * DIED_DOWN;
}
