import { rematchOf, withSidesSwapped } from '../../../core/sim/rematch';
import type { Setup } from '../../../core/sim/setup';
import { parseXml } from '../../../core/xml/parse';
import { notify } from '../../app-store';
import { mayReplaceScenario, putOnTable } from '../../files/open';
import { flyNow } from '../pilot/modes';
import { isFromEditor, leaveBattle, mayLeaveBattle, openBattle, runningSimulation } from '../playback';
import { useBattle } from '../store';

/** Fights the battle again from its start, also when it was resumed from a save. A pilot flies again. */
async function fightAgain(change: (setup: Setup) => Setup | undefined): Promise<void> {
  const origin = await runningSimulation()?.origin();
  const setup = origin && change(origin.setup);
  if (!origin || !setup || !(await mayLeaveBattle())) return;
  const isPilot = await runningSimulation()?.isPilot();
  await openBattle({ ...origin, setup }, isFromEditor());
  if (isPilot) flyNow();
}

export const rematch = (): Promise<void> => fightAgain(rematchOf);
export const swapSides = (): Promise<void> => fightAgain(withSidesSwapped);

const swappable = new WeakMap<Setup, boolean>();

export function canSwapSides(): boolean {
  const setup = useBattle.getState().showing?.setup;
  if (setup && !swappable.has(setup)) swappable.set(setup, withSidesSwapped(setup) !== undefined);
  return setup !== undefined && swappable.get(setup) === true;
}

/** A saved battle or a replay carries its scenario, which opens as a new file. */
export async function editThisBattle(): Promise<void> {
  if (!(await mayLeaveBattle())) return;
  if (isFromEditor()) return leaveBattle();
  const { document } = parseXml('', (await runningSimulation()?.origin())?.xml ?? '');
  if (!document) notify('This battle does not carry its scenario.', true);
  else if (await mayReplaceScenario()) await putOnTable(document);
}
