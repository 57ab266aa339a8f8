import type { Battle } from '../battle';
import { READY } from '../clock';
import type { Gun } from '../gun';

/** Keeps `charged` above 0 from the first tick of a wind-up. */
const JUST_BEGUN = 1e-3;

/** Starts the wind-up that a loaded gun needs before a burst. Returns false when it needs none. */
export function windUp({ mounts }: Battle, { weapon }: Gun, mount: number): boolean {
  if (weapon.charge === 0 || mounts.burstLeft[mount] > 0) return false;
  mounts.burstLeft[mount] = weapon.burst;
  mounts.cooldown[mount] += weapon.charge;
  mounts.charged[mount] = JUST_BEGUN;
  return true;
}

/** The gun's cooldown times the wind-up, and `charged` shows it. */
export function showWindUp({ mounts }: Battle, { weapon }: Gun, mount: number): void {
  const left = mounts.cooldown[mount];
  mounts.charged[mount] = left <= READY ? 1 : Math.max(mounts.charged[mount], 1 - left / weapon.charge);
}
