import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { createHandler } from '../../host/handler';
import { placesOf } from '../../host/places';
import { openSession } from '../../host/session';
import { folderWith } from '../support/folders';

const ROOT = join(import.meta.dirname, '../..');

/** The host with a home that holds some files, and no window. Two hosts may be given one home. */
export function hostWith(files: Parameters<typeof folderWith>[0] = {}, home = folderWith(files)) {
  vi.stubEnv('SANDTABLE_HOME', home);
  const revealed: string[] = [];
  const session = openSession(placesOf(ROOT, ROOT, []), {
    reveal: (folder) => Promise.resolve(void revealed.push(folder)),
  });
  onTestFinished(() => session.watcher.close());
  const handler = createHandler(session);
  const send = async (path: string, init?: RequestInit) => {
    const answer = await handler(new Request(`app://sandtable/api/${path}`, init));
    return { status: answer.status, text: await answer.text() };
  };
  return {
    mods: join(home, 'mods'),
    revealed,
    send,
    sendJson: (method: string, path: string, json: object) =>
      send(path, { method, body: JSON.stringify(json), headers: { 'content-type': 'application/json' } }),
    install: (body: Buffer, query = '') => send(`mods/install${query}`, { method: 'POST', body }),
    library: async () => JSON.parse((await send('library')).text),
  };
}
