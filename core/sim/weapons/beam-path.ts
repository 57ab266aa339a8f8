import { cos, sin } from '../../math/trig';
import type { Battle } from '../battle';
import type { Gun } from '../gun';
import { castBeam } from './beams';
import { aim } from './firing-solution';
import { rowOfMissile } from './missiles';

/** The part of a shot that a beam delivers at one moment. */
export interface Pulse {
  share: number;
  again: boolean;
  sustained: boolean;
}

function angleOf({ units }: Battle, unit: number, gun: Gun): number {
  return units.heading[unit] + gun.facing + aim.swing;
}

/** Sends a beam along what `aim` holds, and notes where it ends. Returns whether it hit anything. */
export function shine(
  battle: Battle,
  unit: number,
  gun: Gun,
  mount: number,
  pulse: Pulse,
  isAimed = true,
): boolean {
  const { mounts } = battle;
  const missile = isAimed && mounts.quarry[mount] >= 0 ? rowOfMissile(battle, mounts.quarry[mount]) : -1;
  const angle = angleOf(battle, unit, gun);
  const length = missile >= 0 ? aim.distance : gun.range;
  const { muzzleX: x, muzzleY: y } = aim;
  const dx = cos(angle) * length;
  const dy = sin(angle) * length;
  const { reach, struck } = castBeam(battle, { shooter: unit, gun, x, y, dx, dy, missile, ...pulse });
  mounts.beamX[mount] = x + dx * reach;
  mounts.beamY[mount] = y + dy * reach;
  if (gun.duration > 0) mounts.beamLength[mount] = length * reach;
  return struck;
}

/** Points a beam that does nothing on this tick: one that misses by the angle `wide`, or one between its pulses. */
export function showBeam(
  battle: Battle,
  unit: number,
  gun: Gun,
  mount: number,
  wide: number,
  length: number,
): void {
  const angle = angleOf(battle, unit, gun) + wide;
  battle.mounts.beamX[mount] = aim.muzzleX + cos(angle) * length;
  battle.mounts.beamY[mount] = aim.muzzleY + sin(angle) * length;
}
