import { sideSees } from '../../../../../core/sim/sensors/sight';
import type { Hand } from '../../../../canvas/navigation';
import { nearestTo } from '../../../../canvas/nearest';
import type { BattleView } from '../../../../services/battle/view/battle-view';

const REACH_PIXELS = 14;

/** The unit under the pointer, or close to it. */
export function unitAt(battleView: BattleView, hand: Hand): number | undefined {
  return nearestTo(hand, REACH_PIXELS, battleView.present, (unit) => battleView.circleOf(unit));
}

/** Whether a unit is on the player's side. */
export function isFriend({ frame, rules: { sides, player } }: BattleView, unit: number): boolean {
  return sides[frame.units.faction[unit]] === sides[player];
}

/** Whether a unit's side is at war with the player's. */
export function isFoe({ frame: { units, hostile }, rules }: BattleView, unit: number): boolean {
  return hostile[rules.player * rules.sides.length + units.faction[unit]] === 1;
}

/** Whether the sensors of the player's side reach a unit. One that they do not is drawn, but cannot be a target. */
export function isSensed({ frame: { units }, rules }: BattleView, unit: number): boolean {
  return rules.player < 0 || sideSees({ rules, units }, rules.player, unit);
}
