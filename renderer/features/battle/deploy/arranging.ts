/** What the keys and buttons do to the selected ships before the clock starts. */
import type { Formation } from '../../../../core/scenario/editing/formations';
import { drawnUp, nearestAllowed, placeOf, turned } from '../../../../core/sim/player/arranging';
import { startingPlace, type Place } from '../../../../core/sim/player/deployment';
import { arrangeable, isDeploying } from '../../../services/battle/deployment';
import { shownBattle } from '../../../services/battle/shown';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { takingTurns } from '../../../../core/turns';
import { notify } from '../../../ui/notices';
import { commandMode } from '../control/fleet/command-mode';
import { selected, SHIPS } from '../control/selecting/selection';

/** Ships are arranged in Command mode. */
export function isArranging(battleView: BattleView): boolean {
  return isDeploying(battleView) && commandMode.isCurrent(battleView);
}

/** Where those of the selected ships stand that may be moved. */
export function heldPlaces(battleView: BattleView): Place[] {
  const movable = arrangeable(battleView);
  return selected(battleView, SHIPS)
    .filter((unit) => movable.has(unit))
    .map((unit) => placeOf(battleView, unit));
}

/** Each step waits for the worker's answer to the last, or a held key would turn ships from a stale heading. */
const inTurn = takingTurns();

/** Puts ships as near as they may be to where they are wanted. */
export function arrange(wantedIn: (battleView: BattleView) => Place[]): Promise<void> {
  const battle = shownBattle();
  return inTurn(async () => {
    const wanted = battle && isDeploying(battle.view) ? wantedIn(battle.view) : [];
    if (!battle || wanted.length === 0) return;
    const places = nearestAllowed(battle.view, wanted);
    if (!places) return void notify('There is no room for that in the deployment zone.');
    battle.give({ type: 'place', places });
    await battle.advance(0);
  });
}

export function turnHeld(degrees: number): Promise<void> {
  return arrange((battleView) => turned(heldPlaces(battleView), degrees));
}

export function drawUpHeld(shape: Formation): Promise<void> {
  return arrange((battleView) => {
    const held = heldPlaces(battleView);
    return held.length > 1 ? drawnUp(battleView, held, shape) : [];
  });
}

export function resetPlaces(): Promise<void> {
  return arrange((battleView) => [...arrangeable(battleView)].map((unit) => startingPlace(battleView, unit)));
}
