/** A beam with a duration is one shot, which deals its damage in pulses wherever its gun points meanwhile. */
import { wrapAngle } from '../../math/trig';
import type { Battle } from '../battle';
import { ticksIn } from '../clock';
import type { Gun } from '../gun';
import { aim } from './firing-solution';
import { shine, showBeam } from './beam-path';

const TICKS_PER_PULSE = 6;
/** A burning beam stays on a target that is within this multiple of the aim's tolerance from its barrel. */
const GRIP = 2;

function ticksOf(gun: Gun): number {
  return Math.max(1, ticksIn(gun.duration));
}

/** One tick of the beam, along the swing that `aim` holds. Each pulse deals the damage of the ticks until the next. */
function burn(battle: Battle, unit: number, gun: Gun, mount: number, isAimed: boolean): void {
  const { beamLeft, beamWide, beamHit, beamLength } = battle.mounts;
  const ticks = ticksOf(gun);
  const burnt = ticks - beamLeft[mount];
  if (beamWide[mount] !== 0 || burnt % TICKS_PER_PULSE !== 0) {
    showBeam(battle, unit, gun, mount, beamWide[mount], beamLength[mount]);
    return;
  }
  const share = Math.min(TICKS_PER_PULSE, beamLeft[mount]) / ticks;
  if (shine(battle, unit, gun, mount, { share, again: beamHit[mount] === 1, sustained: burnt > 0 }, isAimed))
    beamHit[mount] = 1;
}

/** `wide` is the angle by which it misses from start to end, or 0. */
export function lightBeam(battle: Battle, unit: number, gun: Gun, mount: number, wide: number): void {
  const { beamLeft, beamWide, beamHit } = battle.mounts;
  beamLeft[mount] = ticksOf(gun);
  beamWide[mount] = wide;
  beamHit[mount] = 0;
  battle.mounts.beamLength[mount] = gun.range;
  burn(battle, unit, gun, mount, true);
}

/** Keeps a beam burning for another tick. `aim` holds its muzzle and, if it `hasTarget`, the way to that. */
export function sustainBeam(battle: Battle, unit: number, gun: Gun, mount: number, hasTarget: boolean): void {
  const { beamLeft, swing } = battle.mounts;
  if (--beamLeft[mount] === 0) return;
  const wanted = aim.swing;
  const isAimed = hasTarget && Math.abs(wrapAngle(wanted - swing[mount])) <= aim.tolerance * GRIP;
  if (!isAimed) aim.swing = swing[mount];
  burn(battle, unit, gun, mount, isAimed);
  aim.swing = wanted;
}
