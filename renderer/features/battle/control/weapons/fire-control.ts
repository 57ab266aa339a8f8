import type { Role } from '../../../../../core/content/definitions/turret';
import { isActive } from '../../../../../core/sim/battle';
import type { Hand } from '../../../../canvas/navigation';
import { give } from '../../playback';
import type { Showing } from '../../battle-view';
import { acknowledge, type Intent } from '../fleet/intents';
import { isFriend, unitAt } from '../selecting/picking';
import { selected, TURRETS } from '../selecting/selection';
import { placeOf } from './turrets';

function selectedGuns(showing: Showing): { unit: number; gun: number }[] {
  return selected(showing, TURRETS).map((mount) => placeOf(showing, mount));
}

/** The unit that a gun is told to fire on, while there is still one to fire on. */
export function focusOf({ frame }: Showing, mount: number): number | undefined {
  return isActive(frame, frame.mounts.ordered[mount]) ? frame.mounts.ordered[mount] : undefined;
}

export function hasFocus(showing: Showing): boolean {
  return selected(showing, TURRETS).some((mount) => focusOf(showing, mount) !== undefined);
}

/** A right click on an enemy focuses the selected turrets' fire, and one on empty space gives them their choice back. */
export function focusAt(showing: Showing, hand: Hand): Intent | undefined {
  if (selected(showing, TURRETS).length === 0) return undefined;
  const target = unitAt(showing, hand);
  if (target === undefined)
    return hasFocus(showing) ? { tag: 'release', at: hand, text: 'Clear focus' } : undefined;
  if (!isActive(showing.frame, target) || isFriend(showing, target)) return undefined;
  return { tag: 'focus', target, text: `Focus fire on ${showing.nameOf(target)}` };
}

export function focus(showing: Showing, target: number): void {
  give({ type: 'focus', guns: selectedGuns(showing), target });
}

export function focusByPointer(showing: Showing, hand: Hand): void {
  const intent = focusAt(showing, hand);
  if (!intent) return;
  focus(showing, 'target' in intent ? intent.target : -1);
  acknowledge(intent);
}

export function setRole(showing: Showing, role: Role): void {
  give({ type: 'role', guns: selectedGuns(showing), role });
}
