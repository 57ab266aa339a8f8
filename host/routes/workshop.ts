import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import { z } from 'zod';
import { copyOf } from '../../core/content/authoring/copy';
import { idOf } from '../../core/content/catalog';
import { KINDS } from '../../core/content/definitions/kinds';
import { underneathOf } from '../../core/content/edits/underneath';
import { pathIn } from '../../core/content/mod';
import { takingTurns } from '../../core/turns';
import { subjectNamed } from '../mods/library';
import { stampOfShelved } from '../mods/mod-source';
import type { Session } from '../session';
import { assertWithinLimit } from '../text-files';
import { Checker } from '../workshop/checker';
import { rewriteStamp } from '../workshop/scenarios-outside';
import { createSource, readSource, renameSource, trashSource, writeSource } from '../workshop/sources';
import { answerWith } from './battle-mods';
import { withinLimit } from './body-limits';

/** `mod` is the folder of the mod that is being worked on. */
const inMod = z.object({ mod: z.string() });
const ofFile = inMod.extend({ file: z.string() });
const ofDefinition = inMod.extend({ space: z.string(), key: z.string() });
const edit = z.object({ file: z.string(), text: z.string() });

/** Here `mod` is the mod's id. */
const layer = inMod.extend({
  space: z.enum([...KINDS.values()].map(({ space }) => space)),
  key: z.string(),
  place: z.object({ file: z.string(), isPatch: z.boolean(), nth: z.number() }).optional(),
});

const PATCHES = 'patches.xml';
const NO_PATCHES = '<?xml version="1.0" encoding="UTF-8"?>\n<patch>\n</patch>\n';

export function workshopRoutes(session: Session) {
  const checker = new Checker(session);
  // Changes take turns, or two windows could both find one name free.
  const inTurn = takingTurns();

  /** The file in which a mod patches a definition last, or else its file for new patches. */
  const patchFile = async (folder: string, space: string, key: string): Promise<string> => {
    const { mods, id } = await checker.load(folder);
    const files = mods.find(({ manifest }) => manifest.id === id)?.files ?? [];
    const found =
      files.findLast(({ parsedDefinitions }) =>
        parsedDefinitions.some(
          (parsedDefinition) =>
            parsedDefinition.isPatch &&
            KINDS.get(parsedDefinition.layer.tag)?.space === space &&
            [key, idOf(key)].includes(parsedDefinition.id),
        ),
      ) ?? files.find(({ file }) => pathIn({ folder }, file).toLowerCase() === PATCHES);
    return found?.file ?? createSource(session, folder, PATCHES, NO_PATCHES);
  };

  return new Hono()
    .use(withinLimit)
    .get('/file', zValidator('query', ofFile), async (context) => {
      const { mod, file } = context.req.valid('query');
      return context.json(await readSource(session, mod, file));
    })
    .put(
      '/file',
      zValidator('json', ofFile.extend({ text: z.string(), stamp: z.string().optional() })),
      async (context) => {
        const { mod, file, text, stamp } = context.req.valid('json');
        return context.json({ stamp: await inTurn(() => writeSource(session, mod, file, text, stamp)) });
      },
    )
    .post(
      '/file',
      zValidator('json', inMod.extend({ name: z.string(), text: z.string() })),
      async (context) => {
        const { mod, name, text } = context.req.valid('json');
        return context.json({ file: await inTurn(() => createSource(session, mod, name, text)) });
      },
    )
    .post('/rename-file', zValidator('json', ofFile.extend({ name: z.string() })), async (context) => {
      const { mod, file, name } = context.req.valid('json');
      return context.json({ file: await inTurn(() => renameSource(session, mod, file, name)) });
    })
    .delete('/file', zValidator('json', ofFile), async (context) => {
      const { mod, file } = context.req.valid('json');
      return context.json({ file: await inTurn(() => trashSource(session, mod, file)) });
    })
    .put('/stamp', zValidator('json', edit.extend({ old: z.string() })), async (context) => {
      const { file, old, text } = context.req.valid('json');
      await rewriteStamp(session, file, old, text);
      return context.json({});
    })
    .post(
      '/changed',
      zValidator('json', z.object({ stamps: z.record(z.string(), z.string()) })),
      (context) => {
        const stamps = Object.entries(context.req.valid('json').stamps);
        return context.json(
          stamps.flatMap(([file, stamp]) =>
            stampOfShelved(session.access.file(file)) === stamp ? [] : file,
          ),
        );
      },
    )
    .post(
      '/copy',
      zValidator('json', ofDefinition.extend({ id: z.string(), name: z.string() })),
      async (context) => {
        const { mod, space, key, id, name } = context.req.valid('json');
        const loaded = await checker.load(mod);
        const xml = copyOf(subjectNamed(loaded, space, key), loaded.catalog, loaded.id, { id, name });
        return context.json({ xml });
      },
    )
    .post('/patch', zValidator('json', ofDefinition), async (context) => {
      const { mod, space, key } = context.req.valid('json');
      return context.json({ file: await inTurn(() => patchFile(mod, space, key)) });
    })
    .post('/underneath', zValidator('json', layer), (context) => {
      const { mod, space, key, place } = context.req.valid('json');
      const subject = checker.subjectsOf.get(mod)?.(space, key);
      return context.json(subject ? underneathOf(subject, mod, place) : null);
    })
    .post(
      '/test-mods',
      zValidator('json', inMod.extend({ edits: z.array(edit), known: z.array(z.string()) })),
      async (context) => {
        const { mod, edits, known } = context.req.valid('json');
        return context.json(answerWith(await checker.loadForTest(mod, edits), known));
      },
    )
    .post(
      '/check',
      zValidator(
        'json',
        inMod.extend({ edits: z.array(edit), since: z.number(), open: z.string().optional() }),
      ),
      async (context) => {
        const { mod, edits, since, open } = context.req.valid('json');
        for (const { file, text } of edits) assertWithinLimit(file, Buffer.byteLength(text));
        return context.json(await checker.check(mod, edits, since, open));
      },
    );
}
