import { dirname, join } from 'node:path';
import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import * as z from 'zod';
import { DOCUMENT_EXTENSION } from '../access';
import { entriesIfAny, isFolder, isWithin } from '../folders';
import { stampOfShelved, zipAround } from '../mods/mod-source';
import { Refusal } from '../refusal';
import type { Session } from '../session';
import { writeUnlessChanged } from '../text-files';
import { encodedLike } from '../workshop/encoding';
import { withinLimit } from './body-limits';

const pathQuery = zValidator('query', z.object({ path: z.string() }));

const writing = z.object({
  path: z.string(),
  text: z.string(),
  /** The stamp that the file had when it was read. The write is refused if the file has changed since. */
  stamp: z.string().optional(),
  /** The file that the text was read from, whose encoding it keeps. Without it, the text is written as UTF-8. */
  like: z.string().optional(),
});

export function fileRoutes({ access, places, recent, reader, watcher }: Session) {
  const isReadOnly = (path: string): boolean =>
    isWithin(places.shippedMods, path) || zipAround(path) !== undefined;
  const encoded = async (text: string, like?: string): Promise<string | Uint8Array> => {
    if (like === undefined) return text;
    // The work must be saved even when the old file, or the mod that held it, is gone.
    const read = async (): Promise<Buffer> => reader.readBytes(access.file(like));
    return encodedLike(await read().catch(() => Buffer.alloc(0)), text);
  };
  return new Hono()
    .get('/file', pathQuery, async (context) => {
      const path = access.file(context.req.valid('query').path);
      const stamp = stampOfShelved(path);
      const text = await reader.readText(path);
      watcher.add(zipAround(path) ?? path);
      await recent.add(path);
      return context.json({ path, text, stamp, isReadOnly: isReadOnly(path) });
    })
    .put('/file', withinLimit, zValidator('json', writing), async (context) => {
      const { text, stamp, like, path: wanted } = context.req.valid('json');
      const path = access.file(wanted);
      if (isWithin(places.shippedMods, path))
        throw new Refusal(
          'an update replaces the shipped mods, and would lose this file; save it in another folder',
          'forbidden',
        );
      if (zipAround(path)) throw new Refusal(`${path} lies in a zip; save a copy elsewhere`);
      const written = {
        path,
        stamp: await writeUnlessChanged(path, await encoded(text, like), stamp),
        isReadOnly: isReadOnly(path),
      };
      watcher.add(path);
      await recent.add(path);
      return context.json(written);
    })
    .get('/stamp', pathQuery, (context) =>
      context.json({ stamp: stampOfShelved(access.file(context.req.valid('query').path)) }),
    )
    .get('/folder', pathQuery, (context) => {
      const path = access.folder(context.req.valid('query').path);
      const entries = entriesIfAny(path)
        .map(({ name }) => ({ name, path: join(path, name), isFolder: isFolder(join(path, name)) }))
        .filter((entry) => entry.isFolder || DOCUMENT_EXTENSION.test(entry.name))
        .sort((a, b) => Number(b.isFolder) - Number(a.isFolder));
      const parent = dirname(path) !== path && access.covers(dirname(path)) ? dirname(path) : null;
      return context.json({ path, parent, entries });
    });
}
