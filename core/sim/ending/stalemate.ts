import { firingCycleOf } from '../../content/definitions/rate-of-fire';
import { hullOfUnit, isActive, type Battle } from '../battle';
import { TICKS_PER_SECOND } from '../clock';
import { isClockRunning, unitsDue } from '../logic/upcoming';
import { FLIGHTS } from '../weapons/flights';

export const STALEMATE_SECONDS = 60;

/** A gun that never runs out has this many shots to do some harm, or one that always misses would stall a battle. */
const FAIR_SHOTS = 10;
/** Seconds in which a gun that has reloaded takes aim and fires again. */
const AIMING = 5;

/** Whether a gun that can do harm is reloading or has shots on their way, and has not been at it in vain for too long. */
function isFireOn(battle: Battle, quiet: number): boolean {
  const { units, mounts, state } = battle;
  for (let unit = 0; unit < units.count; unit++) {
    const { guns, battery } = hullOfUnit(battle, unit);
    const isFiring = guns.some((gun, number) => {
      const mount = units.firstMount[unit] + number;
      if (gun.payload.weapon.damage === 0 || gun.laid) return false;
      const isPowered = gun.weapon.energy > 0;
      const reload = firingCycleOf(gun.weapon).cycle * (isPowered ? battery.slowdown : 1);
      // A first shot may have to wait for its wind-up, or for energy that other guns have taken.
      const isPreparing = mounts.charged[mount] > 0 || (isPowered && mounts.target[mount] >= 0);
      if (isPreparing && isActive(battle, unit) && quiet <= reload + AIMING) return true;
      if (mounts.firedAt[mount] < 0) return false;
      const flight = FLIGHTS[gun.flight].longestFlight(gun);
      const isReloading = mounts.target[mount] >= 0 && mounts.ammo[mount] !== 0;
      const since = (state.tick - mounts.firedAt[mount]) / TICKS_PER_SECOND;
      return (
        since <= Math.max(flight, isReloading ? reload + AIMING : 0) &&
        (mounts.ammo[mount] >= 0 || quiet <= flight + FAIR_SHOTS * reload)
      );
    });
    if (isFiring) return true;
  }
  return false;
}

/** Whether nothing has happened for a while, and nothing is on its way. A player may take all the time they like. */
export function isStalemate(battle: Battle): boolean {
  const { tick, lastProgress, player } = battle.state;
  const quiet = (tick - lastProgress) / TICKS_PER_SECOND;
  return (
    player.seat === 'none' &&
    quiet >= STALEMATE_SECONDS &&
    !isFireOn(battle, quiet) &&
    !isClockRunning(battle) &&
    unitsDue(battle).length === 0
  );
}
