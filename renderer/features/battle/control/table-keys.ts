import { useEffect } from 'react';
import { panBy } from '../../../canvas/camera';
import { takeKeys } from '../../../services/commands/routing';
import { ARROWS, comesFrom } from '../../../ui/keys';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { recallGroup, setControlGroup } from './selecting/groups';
import { inBattle, useHover } from './store';
import { arrowOf, controlGroupOf } from '../../../services/controls/table-uses';
import { battleCamera, setFollowing } from '../../../services/battle/shown';

const PAN_PIXELS_PER_SECOND = 900;
/** What has a use of its own for arrows and digits. */
const KEYED =
  'input, textarea, select, [role^=menu], [role=slider], [role=tab], .debugger, .unit-card, .market';

const held = new Set<readonly [number, number]>();

export function panByArrows(seconds: number): void {
  const pixels = Math.min(seconds, 0.1) * PAN_PIXELS_PER_SECOND;
  for (const [x, y] of held) panBy(battleCamera, -x * pixels, -y * pixels);
}

function press(battleView: BattleView, event: KeyboardEvent): boolean {
  if (comesFrom(event, KEYED)) return false;
  const [arrow, group] = [arrowOf(event), controlGroupOf(event)];
  if (arrow) {
    held.add(arrow);
    setFollowing(false);
  } else if (group === undefined || battleView.frame.player.seat !== 'command' || event.repeat) return false;
  else if (event.ctrlKey || event.metaKey) setControlGroup(battleView, group);
  else recallGroup(battleView, group, event.shiftKey);
  return true;
}

function release(event: KeyboardEvent): void {
  const arrow = ARROWS[event.key];
  if (arrow) held.delete(arrow);
}

function noteModifiers({ shiftKey, altKey, ctrlKey }: KeyboardEvent): void {
  useHover.setState({ shift: shiftKey, alt: altKey || ctrlKey });
}

/** The keys that are held or come in rows, and so are not commands: arrows pan, and digits are control groups. */
export function useTableKeys(listens: boolean): void {
  useEffect(() => {
    if (!listens) return;
    const listening = new AbortController();
    const { signal } = listening;
    takeKeys('table', (event) => inBattle(press)(event) ?? false, signal);
    document.addEventListener('keyup', release, { signal });
    for (const name of ['keydown', 'keyup'] as const)
      document.addEventListener(name, noteModifiers, { signal });
    window.addEventListener('blur', () => held.clear(), { signal });
    return () => {
      listening.abort();
      held.clear();
    };
  }, [listens]);
}
