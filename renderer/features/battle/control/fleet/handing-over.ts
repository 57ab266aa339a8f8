import { BY_DEFAULT } from '../../../../../core/sim/commander/columns';
import { give } from '../../../../services/battle/shown';
import type { BattleView } from '../../../../services/battle/view/battle-view';
import { isHandedOver } from '../../../../services/battle/view/commanders';

export function areHandedOver(battleView: BattleView, ships: readonly number[]): boolean {
  return ships.length > 0 && ships.every((unit) => isHandedOver(battleView, unit));
}

/** Hands ships to the commander, or takes them back if it has them all. */
export function handOverOrTakeBack(battleView: BattleView, ships: readonly number[]): void {
  const { carrier, delegation } = battleView.units;
  const all = new Set(ships);
  // Craft that are not named stay with their carrier, whoever has that later.
  const units = ships.filter((unit) => !all.has(carrier[unit]) || delegation[unit] !== BY_DEFAULT);
  give({ type: areHandedOver(battleView, ships) ? 'take-back' : 'delegate', units });
}
