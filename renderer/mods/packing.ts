import type { ModInfo } from '../../core/content/catalog';
import { api } from '../api';
import { notify } from '../app-store';
import { busyWith } from '../busy';
import { download } from '../files/download';
import { workshop } from '../workshop/presence';

/** Hands the user the zip of one of their mods, with the workshop's edits in it. */
export function packToShare({
  folder,
  manifest: { id, version },
}: Pick<ModInfo, 'folder' | 'manifest'>): Promise<void> {
  return busyWith('Packing', async () => {
    await workshop.save();
    const answer = await api.mods.pack.$post({ json: { folder } });
    const name = `${id}-${version}.zip`;
    download(name, await answer.blob());
    notify(`Packed ${name}. Others install it by dropping it on Sandtable.`);
  });
}
