/** Whether a right click on a unit of another side means to take it or to fire on it. */
import { boardingOdds } from '../../../../../core/content/definitions/boarders';
import { defendersOf, isBoardable, partyOfAll } from '../../../../../core/sim/damage/boarding-parties';
import { CAPTURED } from '../../../../../core/sim/damage/capture-terms';
import { needOf } from '../../../../../core/sim/damage/sparing';
import { ACTIVE, DERELICT, DISABLED } from '../../../../../core/sim/state';
import { battleStore } from '../../../../services/battle/shown';
import type { BattleView } from '../../../../services/battle/view/battle-view';

/** What a right click captures: bases, hulks and what is wanted already; or anything; or nothing. */
const PRIZES = ['hulks', 'all', 'none'] as const;

export const prizeChoice = battleStore<{ prizes: (typeof PRIZES)[number] }>({ prizes: 'hulks' });

export function nextPrizes(): void {
  prizeChoice.setState(({ prizes }) => ({ prizes: PRIZES[(PRIZES.indexOf(prizes) + 1) % PRIZES.length] }));
}

export function orderAgainst(
  battleView: BattleView,
  ships: readonly number[],
  target: number,
): 'attack' | 'capture' | undefined {
  const { prizes } = prizeChoice.getState();
  const status = battleView.units.status[target];
  const need = needOf(battleView, ships[0], target);
  const isTaken =
    battleView.hullOf(target).type.tag === 'base'
      ? status <= DISABLED && ships.some((unit) => battleView.hullOf(unit).mobile)
      : partyOfAll(battleView, ships) > 0 && (status !== ACTIVE || prizes === 'all' || need === CAPTURED);
  if (isTaken && prizes !== 'none') return 'capture';
  // A hulk that is being spared is never finished off by a slip.
  return status === ACTIVE || (status <= DERELICT && (need === 0 || prizes === 'none'))
    ? 'attack'
    : undefined;
}

/** Words the order to take a ship or a station, with the odds of the selected ships' crews. */
export function boardingText(battleView: BattleView, ships: readonly number[], target: number): string {
  const [party, defenders] = [partyOfAll(battleView, ships), defendersOf(battleView, target)];
  const verb = isBoardable(battleView, target) ? 'board' : 'disable and board';
  const odds = Math.min(99, Math.max(1, Math.round(boardingOdds(party, defenders) * 100)));
  return `${verb} ${battleView.nameOf(target)}: ${defenders > 0 ? `${party} against ${defenders}, ${odds}% to win` : 'nobody will resist'}`;
}
