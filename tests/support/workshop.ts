import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { createHandler } from '../../host/handler';
import { placesOf } from '../../host/places';
import { openSession } from '../../host/session';
import { checkNow } from '../../renderer/features/workshop/checking';
import { update, useWorkshop } from '../../renderer/features/workshop/store';
import { folderWith } from './folders';

const ROOT = join(import.meta.dirname, '../..');

/** The workshop's store at work on the mod `own`, with the real host behind it. Paths are from the user's data folder. */
export async function workshopOn(files: Record<string, string>) {
  const home = folderWith({ 'mods/own/mod.xml': '<mod id="own"><requires mod="core"/></mod>', ...files });
  vi.stubEnv('SANDTABLE_HOME', home);
  const session = openSession(placesOf(ROOT, ROOT, []), { workspace: home, reveal: () => Promise.resolve() });
  onTestFinished(() => session.watcher.close());
  const handler = createHandler(session);
  vi.stubGlobal('fetch', (path, init) => handler(new Request(`app://sandtable/${path}`, init)));
  const folder = join(home, 'mods/own');
  update({ mod: { folder, manifest: { id: 'own' } }, file: undefined, sheets: new Map() });
  await checkNow();
  return {
    session,
    path: (name) => join(home, name),
    own: (name) => join(folder, name),
    core: (name) => join(ROOT, 'mods/core', name),
    read: (name) => readFileSync(join(home, name), 'utf8'),
    sheet: (name) => useWorkshop.getState().sheets.get(join(folder, name)),
  };
}
