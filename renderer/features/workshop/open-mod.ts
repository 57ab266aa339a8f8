import { manifest } from '../../../core/content/definitions/manifest';
import { defaultsOf } from '../../../core/content/fields/read';
import { useApp } from '../../services/app-store';
import { fileNameOf, modHolding } from '../../services/files/paths';
import { refreshLibrary } from '../../services/catalog/library';
import { mayLeave } from '../../services/unsaved';
import { checkNow } from './checking';
import { openFound } from './definitions/editing';
import { modFolder, update, useWorkshop } from './store';

/** Goes back to the choice of mods, once every edit is written or given up. Returns whether it did. */
export async function putModAway(): Promise<boolean> {
  if (!(await mayLeave('workshop'))) return false;
  update({ mod: undefined, file: undefined, sheets: new Map(), view: 'file' });
  await refreshLibrary();
  return true;
}

/** Makes the mod in a folder the one that is worked on, and opens its first definition's file. Returns whether it did. */
export async function workOn(folder: string): Promise<boolean> {
  if (modFolder() === folder) return true;
  if (!(await putModAway())) return false;
  const { catalog: known, editable } = useApp.getState().library;
  if (!editable.includes(folder)) throw new Error(`${folder} is no longer a mod.`);
  // A mod that another with its id hides is known only once it has been checked.
  const unknown = { folder, manifest: { ...defaultsOf(manifest), id: fileNameOf(folder) } };
  update({ mod: known.mods.find((each) => each.folder === folder) ?? unknown });
  await checkNow().catch((cause: unknown) => {
    update({ mod: undefined });
    throw cause;
  });
  const { mod, catalog, files } = useWorkshop.getState();
  if (mod?.folder !== folder) return false;
  const file =
    catalog.entries.find((entry) => entry.mod === mod.manifest.id)?.file ??
    files.find((each) => modHolding([mod], each));
  if (file) await openFound(file);
  return true;
}

/** Lets go of a mod that is about to be moved. Returns whether it could. */
export async function releaseMod(folder: string): Promise<boolean> {
  return modFolder() !== folder || putModAway();
}
