import type { Role } from '../../../../../core/content/definitions/turret';
import { isActive } from '../../../../../core/sim/battle';
import type { Hand } from '../../../../canvas/navigation';
import type { BattleView } from '../../../../services/battle/view/battle-view';
import { acknowledge, type Intent } from '../fleet/intents';
import { isFriend, isSensed, unitAt } from '../selecting/picking';
import { selected, TURRETS } from '../selecting/selection';
import { unitAndGunOf } from './turrets';
import { give } from '../../../../services/battle/shown';

function selectedGuns(battleView: BattleView): { unit: number; gun: number }[] {
  return selected(battleView, TURRETS).map((mount) => unitAndGunOf(battleView, mount));
}

/** The unit that a gun is told to fire on, while there is still one to fire on. */
export function focusOf({ frame, hidden }: BattleView, mount: number): number | undefined {
  const ordered = frame.mounts.ordered[mount];
  return isActive(frame, ordered) && !hidden.has(ordered) ? ordered : undefined;
}

export function hasFocus(battleView: BattleView): boolean {
  return selected(battleView, TURRETS).some((mount) => focusOf(battleView, mount) !== undefined);
}

/** A right click on an enemy focuses the selected turrets' fire, and one on empty space gives them their choice back. */
export function focusAt(battleView: BattleView, hand: Hand): Intent | undefined {
  if (selected(battleView, TURRETS).length === 0) return undefined;
  const target = unitAt(battleView, hand);
  if (target === undefined)
    return hasFocus(battleView) ? { tag: 'release', at: hand, text: 'Clear focus' } : undefined;
  if (!isActive(battleView.frame, target) || isFriend(battleView, target) || !isSensed(battleView, target))
    return undefined;
  return { tag: 'focus', target, text: `Focus fire on ${battleView.nameOf(target)}` };
}

export function focus(battleView: BattleView, target: number): void {
  give({ type: 'focus', guns: selectedGuns(battleView), target });
}

export function focusByPointer(battleView: BattleView, hand: Hand): void {
  const intent = focusAt(battleView, hand);
  if (!intent) return;
  focus(battleView, 'target' in intent ? intent.target : -1);
  acknowledge(intent);
}

export function setRole(battleView: BattleView, role: Role): void {
  give({ type: 'role', guns: selectedGuns(battleView), role });
}
