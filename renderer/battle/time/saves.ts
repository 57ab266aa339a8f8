import { api, bodyOf } from '../../api';
import { notify } from '../../app-store';
import { busyWith } from '../../busy';
import { readFile } from '../../files/scenario-file';
import { slug } from '../../../core/content/fields/values';
import { hashData } from '../../../core/math/hash';
import { openBattle, runningSimulation } from '../playback';
import { useBattle } from '../store';

function stem(): string {
  return slug(useBattle.getState().title).slice(0, 60) || 'battle';
}

/** Each scenario has one slot, which its rematches share. The hash tells scenarios of one title apart. */
async function quickSlot(): Promise<string> {
  const title = stem();
  const origin = await runningSimulation()?.origin();
  return `${title} ${hashData(origin?.xml || (origin?.setup.scenario ?? '')).slice(0, 8)}.quick.battle`;
}

/** The battle goes on meanwhile. */
export function quickSave(): Promise<void> {
  return busyWith('Saving', async () => {
    const [text, name] = await Promise.all([runningSimulation()?.save(), quickSlot()]);
    if (text === undefined) return;
    await bodyOf(api.saves.$put({ json: { name, text } }));
    notify('Quick save made.');
  });
}

export function quickLoad(): Promise<void> {
  return busyWith('Loading the quick save', async () => {
    const [{ saves }, slot] = await Promise.all([bodyOf(api.saves.$get()), quickSlot()]);
    const save = saves.find(({ name, isKept }) => isKept && name === slot);
    if (save) await openBattle({ saved: (await readFile(save.path)).text });
    else notify('This battle has no quick save yet.');
  });
}

/** Puts the replay among the saved battles, under the time of day. */
export function keepReplay(): Promise<void> {
  return busyWith('Saving', async () => {
    const text = await runningSimulation()?.replay();
    if (text === undefined) return;
    // Swedish writes dates in the order in which they sort.
    const name = `${stem()} ${new Date().toLocaleString('sv').replaceAll(':', '.')}.replay`;
    await bodyOf(api.saves.$put({ json: { name, text } }));
    notify('The replay is kept under Saved battles.');
  });
}
