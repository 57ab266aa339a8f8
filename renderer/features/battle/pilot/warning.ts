import { displayName } from '../../../../core/content/definitions/common';
import { sideSees } from '../../../../core/sim/sensors/sight';
import { eachTimedGun, victimOf } from '../../../services/battle/view/timed-guns';
import type { BattleView } from '../../../services/battle/view/battle-view';

/** The most urgent thing that someone aboard a ship should know, if there is any. */
export function warningFor(battleView: BattleView, unit: number): string | undefined {
  const { missiles, units, mounts, hostile } = battleView.frame;
  if (units.stunned[unit]) return 'Stunned: the controls do not answer';
  const windUps: string[] = [];
  eachTimedGun(battleView, (shooter, { weapon }, mount) => {
    if (mounts.charged[mount] > 0 && victimOf(battleView, mount) === unit)
      windUps.push(`${battleView.nameOf(shooter)} is charging its ${displayName(weapon)} at you`);
  });
  if (windUps.length > 0) return windUps[0];
  const incoming = missiles.target.subarray(0, missiles.count).filter((target) => target === unit).length;
  if (incoming > 0) return incoming === 1 ? 'Missile incoming' : `${incoming} missiles incoming`;
  if (!units.cloaked[unit]) return undefined;
  const { sides } = battleView.rules;
  const isSeen = sides.some(
    (_, faction) =>
      hostile[faction * sides.length + units.faction[unit]] && sideSees(battleView, faction, unit),
  );
  return isSeen ? 'Cloaked, but the enemy sees you' : 'Cloaked: firing gives you away';
}
