import { dirname, join } from 'node:path';
import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import * as z from 'zod';
import { takingTurns } from '../../core/turns';
import { DOCUMENT_EXTENSION } from '../access';
import { entriesIfAny, isFolder, isWithin } from '../folders';
import { stampOfShelved, zipAround } from '../mods/shelf';
import { Refusal } from '../refusal';
import type { Session } from '../session';
import { stampOf, writeText } from '../text-files';
import { withinLimit } from './body-limits';

const pathQuery = zValidator('query', z.object({ path: z.string() }));

const writing = z.object({
  path: z.string(),
  text: z.string(),
  /** The stamp that the file had when it was read. The write is refused if the file has changed since. */
  stamp: z.string().optional(),
});

async function writeUnlessChanged(path: string, text: string, stamp?: string): Promise<string> {
  if (zipAround(path)) throw new Refusal(`${path} lies in a zip; save a copy elsewhere`);
  if (stamp !== undefined && ![stamp, ''].includes(stampOf(path)))
    throw new Refusal(`${path} has changed on disk since it was opened`, 'conflict');
  await writeText(path, text);
  return stampOf(path);
}

export function fileRoutes({ access, places, recent, reader, watcher }: Session) {
  const isReadOnly = (path: string): boolean =>
    isWithin(places.shippedMods, path) || zipAround(path) !== undefined;
  // Writes take turns, or two windows could both pass the check of one stamp.
  const inTurn = takingTurns();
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
      const { text, stamp, path: wanted } = context.req.valid('json');
      const path = access.file(wanted);
      if (isWithin(places.shippedMods, path))
        throw new Refusal(
          'an update replaces the shipped mods, and would lose this file; save it in another folder',
          'forbidden',
        );
      const written = {
        path,
        stamp: await inTurn(() => writeUnlessChanged(path, text, stamp)),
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
