import { useEffect } from 'react';
import { leaveBattle } from '../leaving';
import { closeMarket, useMarket } from '../market/store';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { commandMode } from './fleet/command-mode';
import type { Mode } from './mode';
import { currentMode } from './modes';
import { watchMode } from './watch-mode';
import { inspectUnit, useBattle } from '../../../services/battle/shown';
import { mayLeaveBattle } from '../../../services/battle/open';

export function canEnter(battleView: BattleView, mode: Mode): boolean {
  return !battleView.frame.summary && mode.isAvailable(battleView);
}

/** Keys go to the table from here on, and not to the button that was clicked. */
export function focusTable(): void {
  document.querySelector<HTMLElement>('.battle .table')?.focus({ focusVisible: false });
}

export function switchTo(battleView: BattleView, mode: Mode): void {
  if (mode !== currentMode() && canEnter(battleView, mode)) mode.enter(battleView);
  focusTable();
}

/** Whoever has the market open is taking part, and a battle in which a player takes part waits for them. */
export function useCommandForMarket(): void {
  const isTrading = useMarket((state) => state.isOpen);
  const battleView = useBattle((state) => currentMode() === watchMode && state.battleView);
  useEffect(() => {
    if (isTrading && battleView && canEnter(battleView, commandMode)) commandMode.enter(battleView);
  }, [isTrading, battleView]);
}

/** Escape: closes the market, puts down what is in hand, closes the card, goes back to watching, and only then leaves. */
export async function backOut(battleView: BattleView): Promise<void> {
  const mode = currentMode();
  if (useMarket.getState().isOpen) return closeMarket();
  if (mode.backOut?.()) return;
  if (useBattle.getState().inspected !== undefined) inspectUnit(undefined);
  else if (mode !== watchMode && !battleView.frame.summary) watchMode.enter(battleView);
  else if (await mayLeaveBattle()) leaveBattle();
}
