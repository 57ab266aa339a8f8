import { percent } from '../../../../core/number-text';
import type { Gun } from '../../../../core/sim/gun';
import { REASON } from '../../../../core/sim/player/reasons';
import { ACTIVE } from '../../../../core/sim/state';
import type { BattleView } from './battle-view';
import { hindranceOf } from './deck-wording';

const HOLDS = new Map([
  [REASON.noEnergy, 'needs energy'],
  [REASON.tooNear, 'target too near'],
  [REASON.saving, 'saves its shot'],
  [REASON.harmless, 'would do no harm'],
  [REASON.cloaked, 'keeps the cloak'],
]);

/** Why a working gun holds its fire, if something besides its aim and its reload makes it. */
export function holdOf(battleView: BattleView, unit: number, mount: number): string | undefined {
  const { units, mounts } = battleView.frame;
  const isFighting = units.status[unit] === ACTIVE && mounts.working[mount] === 1;
  return hindranceOf(battleView, mount) ?? (isFighting ? HOLDS.get(mounts.reason[mount]) : undefined);
}

/** How far a gun is with a wind-up, a sustained beam or a burst. */
export function progressOf(
  { frame }: BattleView,
  unit: number,
  { weapon }: Gun,
  mount: number,
): string | undefined {
  const { charged, beamLeft, burstLeft } = frame.mounts;
  if (frame.units.status[unit] !== ACTIVE) return undefined;
  if (beamLeft[mount] > 0) return 'beam on';
  if (charged[mount] > 0) return `charging ${percent(charged[mount])}`;
  return burstLeft[mount] > 0 ? `burst, ${burstLeft[mount]} of ${weapon.burst} to go` : undefined;
}

/** What a gun asks of its ship and its target, in a few words each. */
export function demandsOf({ weapon: { energy, charge, burst, minRange } }: Gun): string {
  return [
    energy > 0 && `${energy} energy a shot`,
    charge > 0 && `${charge} s to charge`,
    burst > 1 && `bursts of ${burst}`,
    minRange > 0 && `not within ${minRange} m`,
  ]
    .filter(Boolean)
    .join(', ');
}
