import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import { dirname, join, relative } from 'node:path';
import { z } from 'zod';
import { slug } from '../../core/content/fields/values';
import { counted } from '../../core/counted';
import { isError } from '../../core/xml/diagnostic';
import { changeSchema, forgetMod, rearrange } from '../mods/arrangement';
import { installMod, uninstallMod } from '../mods/install';
import { packMod } from '../mods/pack';
import type { FoundMod } from '../mods/reader';
import { isZip } from '../mods/mod-source';
import { startMod } from '../mods/starter';
import { validate } from '../mods/validate';
import { importNaev, NAEV_MOD } from '../naev/import';
import { modRoots } from '../places';
import { Refusal } from '../refusal';
import { findMods, type Session } from '../session';
import { assertEditable } from '../workshop/sources';
import { withinZipLimit } from './body-limits';

const MOST_NAMED = 5;

/** What the user does to their collection of mods. */
export function modRoutes(session: Session) {
  const { places, watcher, news } = session;
  const installed = async (): Promise<FoundMod[]> =>
    (await findMods(session)).filter(({ isVisited }) => !isVisited);
  /** Adds a mod, which is then on and comes last, unless it takes the place of another. */
  const adding = async <Added extends { id: string }>(
    add: (before: FoundMod[]) => Promise<Added>,
  ): Promise<Added> => {
    const before = await installed();
    const added = await add(before);
    await forgetMod(places, before, added.id);
    return added;
  };
  return new Hono()
    .patch('/mods/arrangement', zValidator('json', changeSchema), async (context) => {
      const change = context.req.valid('json');
      const mods = await findMods(session);
      await rearrange(places, mods, change);
      const mod = mods.find(({ manifest }) => manifest.id === change.id);
      // It is watched again if it is still loaded.
      if (mod && change.isEnabled === false) await watcher.remove(mod.location);
      // Another window may show the same mods.
      news.filesChanged();
      return context.json({});
    })
    .post(
      '/mods/install',
      withinZipLimit,
      zValidator('query', z.object({ replace: z.literal('yes').optional() })),
      async (context) => {
        const bytes = Buffer.from(await context.req.arrayBuffer());
        const mayReplace = context.req.valid('query').replace === 'yes';
        return context.json(
          await adding(async (before) => ({ id: await installMod(bytes, places, before, mayReplace) })),
        );
      },
    )
    .post('/mods/uninstall', zValidator('json', z.object({ id: z.string() })), async (context) => {
      const { id } = context.req.valid('json');
      const mod = (await findMods(session)).find(({ manifest }) => manifest.id === id);
      if (!mod) throw new Refusal(`the mod ${id} is no longer there`, 'not-found');
      const place = await uninstallMod(mod, places, watcher);
      session.visitedMods.delete(mod.location);
      await forgetMod(places, await installed(), id);
      return context.json({ place });
    })
    .post('/mods/new', zValidator('json', z.object({ name: z.string() })), async (context) => {
      const name = context.req.valid('json').name.trim();
      if (!slug(name)) throw new Refusal('a mod needs a name with a letter from a to z, or a digit');
      const folder = join(places.userMods, slug(name));
      return context.json(await adding(async () => ({ id: await startMod(folder, places, name), folder })));
    })
    .post('/mods/pack', zValidator('json', z.object({ folder: z.string() })), async (context) => {
      const { folder } = context.req.valid('json');
      assertEditable(session, folder);
      watcher.invalidate();
      const { diagnostics } = await validate(session.reader, [folder], modRoots(places));
      const errors = diagnostics.filter(isError);
      if (errors.length > 0) {
        const [{ file, line, message }] = errors;
        const first = `${relative(dirname(folder), file)}, line ${line}: ${message}`;
        throw new Refusal(`The mod has ${counted(errors.length, 'error')}, so it was not packed. ${first}`);
      }
      const { zip, leftOut } = packMod(folder);
      return context.body(zip, 200, {
        'Content-Type': 'application/zip',
        'Left-Out': encodeURIComponent(
          leftOut.slice(0, MOST_NAMED).join(', ') + (leftOut.length > MOST_NAMED ? ' and more' : ''),
        ),
      });
    })
    .post('/mods/reveal', zValidator('json', z.object({ id: z.string().optional() })), async (context) => {
      const { id } = context.req.valid('json');
      const location =
        id === undefined
          ? places.userMods
          : (await findMods(session)).find(({ manifest }) => manifest.id === id)?.location;
      if (!location) throw new Refusal(`the mod ${id} is no longer there`, 'not-found');
      await session.reveal(isZip(location) ? dirname(location) : location);
      return context.json({});
    })
    .post('/mods/rescan', (context) => {
      watcher.invalidate();
      return context.json({});
    })
    .post('/import-naev', zValidator('json', z.object({ folder: z.string() })), async (context) => {
      // The user names this folder in the import dialog. Only Naev's ships, outfits and outlines are read from it.
      const { folder } = context.req.valid('json');
      return context.json(await adding(() => importNaev(folder, join(places.userMods, NAEV_MOD))));
    });
}
