import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import { z } from 'zod';
import { DESIGN_KINDS } from '../../core/content/authoring/designs';
import { OWN_MOD, OWN_MOD_NAME } from '../../core/content/own-mod';
import { takingTurns } from '../../core/turns';
import { parseXml } from '../../core/xml/parse';
import { enabledMods } from '../mods/arrangement';
import type { ModSource } from '../mods/mod-source';
import { deleteDesign, designsIn, renameDesign, saveDesign } from '../own-mod/designs';
import { findOwnMod, writableOwnMod } from '../own-mod/files';
import { Refusal } from '../refusal';
import { findMods, type Session } from '../session';
import { withinLimit } from './body-limits';

const ATTEMPTS = 4;

const naming = z.object({ kind: z.enum(DESIGN_KINDS), key: z.string() });
const saving = z.object({
  xml: z.string(),
  over: z.object({ key: z.string(), version: z.string() }).optional(),
});

/** The player's fits and fleets. */
export function ownModRoutes(session: Session) {
  const inTurn = takingTurns();
  /** When another Sandtable writes a file in between, the change is worked out again from what is there then. */
  const attempt = async <Result>(
    change: (mod: ModSource) => Promise<Result>,
    left: number,
  ): Promise<Result> => {
    try {
      return await change(await writableOwnMod(session));
    } catch (cause) {
      if (left > 1 && cause instanceof Refusal && cause.kind === 'conflict') return attempt(change, left - 1);
      throw cause;
    }
  };
  const changing = <Result>(change: (mod: ModSource) => Promise<Result>): Promise<Result> =>
    inTurn(() =>
      attempt(change, ATTEMPTS).finally(() => {
        session.watcher.invalidate();
        session.news.filesChanged();
      }),
    );
  return new Hono()
    .get('/designs', async (context) => {
      const mod = await findOwnMod(session);
      return context.json(mod ? designsIn(mod) : []);
    })
    .post('/designs', withinLimit, zValidator('json', saving), async (context) => {
      const { xml, over } = context.req.valid('json');
      const { document, fault } = parseXml('the design', xml);
      if (!document) throw new Refusal(`the design cannot be read: ${fault.message}`);
      return context.json(
        await changing(async (mod) => {
          if (!enabledMods(session.places, await findMods(session)).includes(OWN_MOD))
            throw new Refusal(
              `nothing was saved, because the mod “${OWN_MOD_NAME}” is turned off`,
              'forbidden',
            );
          return saveDesign(mod, document.root, over);
        }),
      );
    })
    .patch('/designs', zValidator('json', naming.extend({ name: z.string() })), async (context) => {
      const { name, ...design } = context.req.valid('json');
      return context.json(await changing((mod) => renameDesign(mod, design, name)));
    })
    .delete('/designs', zValidator('json', naming.extend({ version: z.string() })), async (context) => {
      const { version, ...design } = context.req.valid('json');
      await changing((mod) => deleteDesign(mod, design, version));
      return context.json({});
    });
}
