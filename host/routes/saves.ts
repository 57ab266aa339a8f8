import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import * as z from 'zod';
import { BATTLE_EXTENSION } from '../access';
import { entriesIfAny } from '../folders';
import { moveFile } from '../moving';
import { Refusal } from '../refusal';
import { glanceAtSave } from '../save-glances';
import type { Session } from '../session';
import { stampOf, writeText } from '../text-files';
import { withinLimit } from './body-limits';

const saving = z.object({
  name: z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N} .-]{0,120}\.(battle|replay)$/u),
  text: z.string(),
});

const named = z.object({ path: z.string() });

export interface SavedFile {
  path: string;
  name: string;
  savedAt: number;
  bytes: number;
  /** Whether it lies in the folder of saves, from which it may be deleted. */
  isKept: boolean;
}

/** Quick saves and kept replays, which lie in the user's data folder, and the others that the user has lately used. */
export function saveRoutes({ places, access, recent }: Session) {
  const folder = join(places.userData, 'saves');
  const kept = (): string[] =>
    entriesIfAny(folder)
      .filter((entry) => entry.isFile() && BATTLE_EXTENSION.test(entry.name))
      .map(({ name }) => access.allow(join(folder, name)));
  const list = (): SavedFile[] => {
    const own = kept();
    const others = recent.list().filter((file) => BATTLE_EXTENSION.test(file));
    return [...new Set([...own, ...others.map((file) => access.allow(file))])]
      .map((path) => {
        const { mtimeMs, size } = statSync(path);
        return { path, name: basename(path), savedAt: mtimeMs, bytes: size, isKept: own.includes(path) };
      })
      .sort((a, b) => b.savedAt - a.savedAt);
  };
  /** Where each save that was deleted in this session went. */
  const trashed = new Map<string, string>();
  return new Hono()
    .get('/saves', (context) => context.json({ saves: list() }))
    .put('/saves', withinLimit, zValidator('json', saving), async (context) => {
      const { name, text } = context.req.valid('json');
      await writeText(join(folder, name), text);
      return context.json({});
    })
    .get('/saves/glance', zValidator('query', named), (context) =>
      context.json(glanceAtSave(access.file(context.req.valid('query').path))),
    )
    .delete('/saves', zValidator('query', named), async (context) => {
      const { path } = context.req.valid('query');
      if (!kept().includes(path)) throw new Refusal(`${path} is not in ${folder}`, 'not-found');
      const place = join(folder, '.trash', String(Date.now()), basename(path));
      await moveFile(path, place);
      trashed.set(path, place);
      return context.json({ place });
    })
    .post('/saves/restore', zValidator('json', named), async (context) => {
      const { path } = context.req.valid('json');
      const place = trashed.get(path);
      if (!place) throw new Refusal(`${path} is not in the trash`, 'not-found');
      if (stampOf(path)) throw new Refusal(`a newer save has its name, so it stays at ${place}`, 'conflict');
      await moveFile(place, path);
      trashed.delete(path);
      return context.json({});
    });
}
