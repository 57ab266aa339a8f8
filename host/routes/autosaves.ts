import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import { z } from 'zod';
import { autosaveSchema } from '../autosaves';
import { realPath } from '../folders';
import type { Session } from '../session';
import { withinLimit } from './body-limits';

const WINDOW_HEADER = 'x-window';

const idParam = zValidator('param', z.object({ id: z.uuid() }));

export function autosaveRoutes({ autosaves, access, watcher }: Session) {
  return new Hono()
    .use('/news', (context, next) => {
      const window = context.req.header(WINDOW_HEADER);
      return window ? autosaves.windows.attend(window, context.req.raw.signal, next) : next();
    })
    .get('/autosaves', (context) =>
      context.json(
        autosaves.left().map(({ origin, ...autosave }) => {
          // The user named this file when they opened it, but not what a link there may lead to now.
          const isSame = origin && realPath(origin.file) === origin.file;
          if (isSame) watcher.add(access.allow(origin.file));
          return { ...autosave, origin: isSame ? origin : undefined };
        }),
      ),
    )
    .put('/autosaves/:id', withinLimit, idParam, zValidator('json', autosaveSchema), async (context) => {
      const autosave = context.req.valid('json');
      if (autosave.origin) access.file(autosave.origin.file);
      await autosaves.keep(context.req.valid('param').id, autosave, context.req.header(WINDOW_HEADER));
      return context.json({});
    })
    .delete('/autosaves/:id', idParam, (context) => {
      autosaves.drop(context.req.valid('param').id);
      return context.json({});
    });
}
