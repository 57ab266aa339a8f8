import type { ModInfo } from '../../../core/content/catalog';
import { api } from '../../services/api';
import { notify } from '../../ui/notices';
import { busyWith } from '../../ui/busy';
import { download } from '../../services/files/download';
import { workshop } from '../../services/definitions/workshop';

/** Hands the user the zip of one of their mods, with the workshop's edits in it. */
export async function packToShare({
  folder,
  manifest: { id, version },
}: Pick<ModInfo, 'folder' | 'manifest'>): Promise<void> {
  const { zip, leftOut } = await busyWith('Packing', async () => {
    await workshop.get().save();
    const answer = await api.mods.pack.$post({ json: { folder } });
    return { zip: await answer.blob(), leftOut: decodeURIComponent(answer.headers.get('Left-Out') ?? '') };
  });
  await download(`${id}-${version}.zip`, zip, 'Others install it by dropping it on Sandtable.');
  if (leftOut) notify(`The zip is without ${leftOut}. The mod's problems say why.`, true);
}
