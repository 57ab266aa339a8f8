import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import { z } from 'zod';
import { draftSchema } from '../autosaves';
import { realPath } from '../folders';
import type { Session } from '../session';
import { withinLimit } from './body-limits';

const WINDOW_HEADER = 'x-window';

const idParam = zValidator('param', z.object({ id: z.uuid() }));

export function draftRoutes({ drafts, access, watcher }: Session) {
  return new Hono()
    .use('/news', (context, next) => {
      const window = context.req.header(WINDOW_HEADER);
      return window ? drafts.windows.attend(window, context.req.raw.signal, next) : next();
    })
    .get('/drafts', (context) =>
      context.json(
        drafts.left().map(({ origin, ...draft }) => {
          // The user named this file when they opened it, but not what a link there may lead to now.
          const isSame = origin && realPath(origin.file) === origin.file;
          if (isSame) watcher.add(access.allow(origin.file));
          return { ...draft, origin: isSame ? origin : undefined };
        }),
      ),
    )
    .put('/drafts/:id', withinLimit, idParam, zValidator('json', draftSchema), async (context) => {
      const draft = context.req.valid('json');
      if (draft.origin) access.file(draft.origin.file);
      await drafts.keep(context.req.valid('param').id, draft, context.req.header(WINDOW_HEADER));
      return context.json({});
    })
    .delete('/drafts/:id', idParam, (context) => {
      drafts.drop(context.req.valid('param').id);
      return context.json({});
    });
}
