import { memoize } from '../../../../core/memoize';
import type { Gun } from '../../../../core/sim/gun';
import type { Rules } from '../../../../core/sim/rules';
import { ACTIVE } from '../../../../core/sim/state';
import type { BattleView } from './battle-view';

const hasTimedGuns = memoize((rules: Rules) => rules.hulls.some(({ battery }) => battery.timed.length > 0));

/** Calls back for each gun that is winding up or burning, on a ship that the player can see. */
export function eachTimedGun(
  battleView: BattleView,
  visit: (unit: number, gun: Gun, mount: number) => void,
): void {
  if (!hasTimedGuns(battleView.rules) || battleView.frame.summary) return;
  const { units, mounts } = battleView.frame;
  for (const unit of battleView.present) {
    if (units.status[unit] !== ACTIVE) continue;
    const { guns, battery } = battleView.hullOf(unit);
    for (const number of battery.timed) {
      const mount = units.firstMount[unit] + number;
      if (mounts.charged[mount] > 0 || mounts.beamLeft[mount] > 0) visit(unit, guns[number], mount);
    }
  }
}

/** The ship that a gun is winding up to fire on, or -1. */
export function victimOf(battleView: BattleView, mount: number): number {
  const target = battleView.frame.mounts.target[mount];
  return target >= 0 && battleView.isPresent(target) ? target : -1;
}
