import { useEffect } from 'react';
import { leaveBattle, mayLeaveBattle } from '../leaving';
import { closeMarket, useMarket } from '../market/store';
import { inspect } from '../playback';
import type { Showing } from '../battle-view';
import { useBattle } from '../store';
import { commandMode } from './fleet/command-mode';
import type { Mode } from './mode';
import { currentMode } from './modes';
import { watchMode } from './watch-mode';

export function canEnter(showing: Showing, mode: Mode): boolean {
  return !showing.frame.summary && mode.isAvailable(showing);
}

export function switchTo(showing: Showing, mode: Mode): void {
  if (mode !== currentMode() && canEnter(showing, mode)) mode.enter(showing);
  // Keys go to the table from here on, and not to the button that was clicked.
  document.querySelector<HTMLElement>('.battle .table')?.focus({ focusVisible: false });
}

/** Whoever has the market open is taking part, and a battle in which a player takes part waits for them. */
export function useCommandForMarket(): void {
  const isTrading = useMarket((state) => state.isOpen);
  const showing = useBattle((state) => currentMode() === watchMode && state.showing);
  useEffect(() => {
    if (isTrading && showing && canEnter(showing, commandMode)) commandMode.enter(showing);
  }, [isTrading, showing]);
}

/** Escape: closes the market, puts down what is in hand, closes the card, goes back to watching, and only then leaves. */
export async function backOut(showing: Showing): Promise<void> {
  const mode = currentMode();
  if (useMarket.getState().isOpen) return closeMarket();
  if (mode.backOut?.()) return;
  if (useBattle.getState().inspected !== undefined) inspect(undefined);
  else if (mode !== watchMode && !showing.frame.summary) watchMode.enter(showing);
  else if (await mayLeaveBattle()) leaveBattle();
}
