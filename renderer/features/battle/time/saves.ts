import { slug } from '../../../../core/content/fields/values';
import { hashData } from '../../../../core/math/hash';
import { api, bodyOf } from '../../../services/api';
import { notify } from '../../../ui/notices';
import { busyWith } from '../../../ui/busy';
import { readFile } from '../../../services/files/disk';
import type { SaveKind } from '../../../services/battle/worker/simulation';
import { requireBattle, shownBattle, useBattle } from '../../../services/battle/shown';
import { mayLeaveBattle, reopenBattle } from '../../../services/battle/open';

function stem(): string {
  return slug(useBattle.getState().title).slice(0, 60) || 'battle';
}

export function datedName(kind: SaveKind): string {
  // Swedish writes dates in the order in which they sort.
  return `${stem()} ${new Date().toLocaleString('sv').replaceAll(':', '.')}.${kind}`;
}

/** Each scenario has one slot, which its rematches share. The hash tells scenarios of one title apart. */
async function quickSlot(): Promise<string> {
  const title = stem();
  const origin = await shownBattle()?.simulation.origin();
  return `${title} ${hashData(origin?.xml || (origin?.setup.scenario ?? '')).slice(0, 8)}.quick.battle`;
}

function putAmongSaves(kind: SaveKind, name: string | Promise<string>): Promise<void> {
  return requireBattle().saveThrough(kind, async (text) =>
    bodyOf(api.saves.$put({ json: { name: await name, text } })),
  );
}

/** The battle goes on meanwhile. */
export function quickSave(): Promise<void> {
  return busyWith('Saving', async () => {
    await putAmongSaves('battle', quickSlot());
    notify('Quick save made.');
  });
}

export function quickLoad(): Promise<void> {
  return busyWith('Loading the quick save', async () => {
    const [{ saves }, slot] = await Promise.all([bodyOf(api.saves.$get()), quickSlot()]);
    const save = saves.find(({ name, isKept }) => isKept && name === slot);
    if (!save) notify('This battle has no quick save yet.');
    else if (await mayLeaveBattle())
      await reopenBattle({ saved: (await readFile(save.path)).text }, { fromEditor: false });
  });
}

/** Puts the battle or its replay among the saved battles, under the time of day. */
export function keep(kind: SaveKind): Promise<void> {
  return busyWith('Saving', async () => {
    await putAmongSaves(kind, datedName(kind));
    notify(`The ${kind} is kept under Saved battles.`);
  });
}
