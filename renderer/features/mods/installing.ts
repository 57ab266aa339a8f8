import { api, bodyOf, CONFLICT, HostError } from '../../services/api';
import { attempt, messageOf, notify } from '../../ui/notices';
import { busyWith } from '../../ui/busy';
import { fileNameOf } from '../../services/files/paths';
import { choose } from '../../ui/choose';
import { workshop } from '../../services/definitions/workshop';
import { showNewMod } from './actions';
import { refreshLibrary } from '../../services/catalog/library';
import type { Standing } from './standing';

async function install(zip: File, replace?: 'yes'): Promise<void> {
  try {
    const { id } = await bodyOf(api.mods.install.$post({ query: { replace } }, { init: { body: zip } }));
    await showNewMod(id);
    notify(`Installed ${id}.`);
  } catch (cause) {
    if (!(cause instanceof HostError)) throw cause;
    if (cause.status !== CONFLICT) notify(`${zip.name} was not installed: ${cause.message}`, true);
    else if (await choose(`Install ${zip.name}?`, `${messageOf(cause)}.`, { yes: 'Replace' }))
      await install(zip, 'yes');
  }
}

/** A zip that is refused does not hold up the others. */
export async function installZips(files: readonly File[]): Promise<void> {
  for (const file of files) {
    if (/\.zip$/i.test(file.name)) await busyWith(`Installing ${file.name}`, () => install(file));
    else notify(`${file.name} is not a zip. To install a mod's folder, put it in your mods folder.`, true);
  }
}

export async function uninstall({ manifest: { id }, name, folder, neededBy }: Standing): Promise<void> {
  const needs = neededBy.length > 0 ? ` It is still needed: ${neededBy.join(', ')}.` : '';
  const text = `${fileNameOf(folder)} moves to .trash in your mods folder, with any work of yours in it. Nothing is deleted.${needs}`;
  if (!(await choose(`Uninstall ${name}?`, text, { yes: 'Uninstall' }))) return;
  if (!(await workshop.get().release(folder))) return;
  const { place } = await bodyOf(api.mods.uninstall.$post({ json: { id } }));
  await refreshLibrary();
  notify(`Moved ${name} to ${place}.`);
}

/** A zip can be dropped on any screen. Left to itself, a browser would leave the app to show a dropped file. */
export function listenForDrops(): void {
  for (const type of ['dragover', 'drop'] as const) {
    window.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const files = [...event.dataTransfer.files];
      if (type === 'drop') attempt(() => installZips(files));
    });
  }
}
