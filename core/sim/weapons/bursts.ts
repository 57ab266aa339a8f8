import type { Battle } from '../battle';
import { READY, TICK, ticksIn } from '../clock';
import type { Gun } from '../gun';

/** A gun that has begun a wind-up or a burst waits this long for a target, energy or a round before it gives up. */
const LONGEST_WAIT = ticksIn(1.5);

/** Counts a shot off its burst, and returns the seconds until the next: within the burst, or after the reload. */
export function countShot({ mounts }: Battle, gun: Gun, mount: number): number {
  const left = (mounts.burstLeft[mount] || gun.weapon.burst) - 1;
  mounts.burstLeft[mount] = left;
  mounts.charged[mount] = mounts.overdue[mount] = 0;
  return gun.duration + (left > 0 ? gun.weapon.burstDelay : gun.pause);
}

/** Gives up a wind-up or the rest of a burst. A gun that has fired none of it is still loaded. */
export function breakOff({ mounts }: Battle, gun: Gun, mount: number): void {
  const { burstLeft, cooldown, charged, overdue } = mounts;
  if (burstLeft[mount] === 0) return;
  cooldown[mount] = burstLeft[mount] < gun.weapon.burst ? Math.max(0, gun.pause - overdue[mount] * TICK) : 0;
  burstLeft[mount] = charged[mount] = overdue[mount] = 0;
}

/** Called on each tick, for a gun that is committed to a burst. */
export function awaitShot(battle: Battle, gun: Gun, mount: number): void {
  const { cooldown, overdue } = battle.mounts;
  if (cooldown[mount] <= READY && ++overdue[mount] > LONGEST_WAIT) breakOff(battle, gun, mount);
}
