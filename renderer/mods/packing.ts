import type { ModInfo } from '../../core/content/catalog';
import { api } from '../api';
import { busyWith } from '../busy';
import { download } from '../files/download';
import { workshop } from '../workshop/presence';

/** Hands the user the zip of one of their mods, with the workshop's edits in it. */
export async function packToShare({
  folder,
  manifest: { id, version },
}: Pick<ModInfo, 'folder' | 'manifest'>): Promise<void> {
  const zip = await busyWith('Packing', async () => {
    await workshop.save();
    return (await api.mods.pack.$post({ json: { folder } })).blob();
  });
  await download(`${id}-${version}.zip`, zip, 'Others install it by dropping it on Sandtable.');
}
