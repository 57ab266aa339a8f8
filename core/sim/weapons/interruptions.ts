import { memoize } from '../../memoize';
import { hullOfUnit, isActive, type Battle } from '../battle';
import type { Rules } from '../rules';
import { awaitShot, breakOff } from './bursts';
import { showWindUp } from './wind-up';

const hasTimedGuns = memoize(({ hulls }: Rules) => hulls.some(({ battery }) => battery.timed.length > 0));

/** A wind-up, a burst or a beam ends at once when its ship is stunned, cloaks or is out of the fight, or its mount is lost or left. */
export function watchFiring(battle: Battle): void {
  if (!hasTimedGuns(battle.rules)) return;
  const { units, mounts } = battle;
  for (const unit of battle.live) {
    const { guns, battery } = hullOfUnit(battle, unit);
    for (const number of battery.timed) {
      const mount = units.firstMount[unit] + number;
      const hasCloaked = units.cloaked[unit] === 1 && battle.state.tick - units.cloakedAt[unit] <= 1;
      const isAble = isActive(battle, unit) && units.stunned[unit] === 0 && !hasCloaked;
      if (!isAble || mounts.working[mount] === 0 || mounts.unstaffed[mount] === 1) {
        mounts.beamLeft[mount] = 0;
        breakOff(battle, guns[number], mount);
      }
      if (mounts.burstLeft[mount] > 0) awaitShot(battle, guns[number], mount);
      if (mounts.charged[mount] > 0) showWindUp(battle, guns[number], mount);
    }
  }
}
