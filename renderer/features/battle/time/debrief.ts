import { memoize } from '../../../../core/memoize';
import { rematchOf, withSidesSwapped } from '../../../../core/sim/rematch';
import type { Setup } from '../../../../core/sim/setup';
import { parseXml } from '../../../../core/xml/parse';
import { notify } from '../../../ui/notices';
import { mayReplaceScenario, scenarioEditor } from '../../../services/scenario/editor';
import { leaveBattle } from '../leaving';
import type { BattleSource } from '../../../services/battle/worker/simulation';
import { shownBattle, useBattle } from '../../../services/battle/shown';
import {
  flyAfterCountdown,
  flyNow,
  mayLeaveBattle,
  reopenBattle,
  shownRequest,
} from '../../../services/battle/open';

/** A pilot flies again, unless the battle brings its own seat, as a save or a replay does. */
async function reopen(source: BattleSource): Promise<void> {
  if (!(await mayLeaveBattle())) return;
  const isPilot = 'setup' in source && (await shownBattle()?.simulation.isPilot());
  await reopenBattle(source);
  if ('setup' in source && shownRequest().countsDown) flyAfterCountdown();
  else if (isPilot) flyNow();
}

export async function playAgain(): Promise<void> {
  const battle = shownBattle();
  if (battle) await reopen(battle.source);
}

/** Fights the battle again from its start, also when it was resumed from a save. */
async function fightAgain(change: (setup: Setup) => Setup | undefined): Promise<void> {
  const origin = await shownBattle()?.simulation.origin();
  const setup = origin && change(origin.setup);
  if (origin && setup) await reopen({ ...origin, setup });
}

export const rematch = (): Promise<void> => fightAgain(rematchOf);
export const swapSides = (): Promise<void> => fightAgain(withSidesSwapped);

const isSwappable = memoize((setup: Setup) => withSidesSwapped(setup) !== undefined);

export function canSwapSides(): boolean {
  const setup = useBattle.getState().battleView?.setup;
  return setup !== undefined && isSwappable(setup);
}

/** A saved battle or a replay carries its scenario, which opens as a new file. */
export async function editThisBattle(): Promise<void> {
  if (!(await mayLeaveBattle())) return;
  if (shownRequest().fromEditor) return leaveBattle('editor');
  const { document } = parseXml('', (await shownBattle()?.simulation.origin())?.xml ?? '');
  if (!document) notify('This battle does not carry its scenario.', true);
  else if (await mayReplaceScenario()) await scenarioEditor.get().putOnTable(document);
}
