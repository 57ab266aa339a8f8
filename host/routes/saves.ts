import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import * as z from 'zod';
import { BATTLE_EXTENSION } from '../access';
import { entriesIfAny } from '../folders';
import { Refusal } from '../refusal';
import type { Session } from '../session';
import { deleteFile, writeText } from '../text-files';
import { withinLimit } from './body-limits';

const saving = z.object({
  name: z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N} .-]{0,120}\.(battle|replay)$/u),
  text: z.string(),
});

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
  return new Hono()
    .get('/saves', (context) => context.json({ saves: list() }))
    .put('/saves', withinLimit, zValidator('json', saving), async (context) => {
      const { name, text } = context.req.valid('json');
      await writeText(join(folder, name), text);
      return context.json({});
    })
    .delete('/saves', zValidator('query', z.object({ path: z.string() })), async (context) => {
      const { path } = context.req.valid('query');
      if (!kept().includes(path)) throw new Refusal(`${path} is not in ${folder}`, 'not-found');
      await deleteFile(path);
      return context.json({ saves: list() });
    });
}
