import { api, bodyOf } from '../../api';
import { notify } from '../../app-store';
import { readFile } from '../../files/scenario-file';
import { slug } from '../../../core/content/fields/values';
import { openBattle, runningSimulation } from '../playback';
import { useBattle } from '../store';

const QUICK = '.quick.battle';

function stem(): string {
  return slug(useBattle.getState().title).slice(0, 60) || 'battle';
}

/** Each scenario has one slot. The battle goes on meanwhile. */
export async function quickSave(): Promise<void> {
  const text = await runningSimulation()?.save();
  if (text === undefined) return;
  await bodyOf(api.saves.$put({ json: { name: stem() + QUICK, text } }));
  notify('Quick save made.');
}

export async function quickLoad(): Promise<void> {
  const { saves } = await bodyOf(api.saves.$get());
  const save = saves.find(({ name, isKept }) => isKept && name === stem() + QUICK);
  if (save) await openBattle({ saved: (await readFile(save.path)).text });
  else notify('This battle has no quick save yet.');
}

/** Puts the replay among the saved battles, under the time of day. */
export async function keepReplay(): Promise<void> {
  const text = await runningSimulation()?.replay();
  if (text === undefined) return;
  // Swedish writes dates in the order in which they sort.
  const name = `${stem()} ${new Date().toLocaleString('sv').replaceAll(':', '.')}.replay`;
  await bodyOf(api.saves.$put({ json: { name, text } }));
  notify('The replay is kept under Saved battles.');
}
