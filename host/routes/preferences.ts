import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import { join } from 'node:path';
import { z } from 'zod';
import type { Session } from '../session';
import { readStored } from '../stored';
import { writeText } from '../text-files';

const preferences = z.object({ muted: z.boolean() });

/** The host keeps them, since a browser's own storage goes by the port, which changes with each launch. */
export function preferenceRoutes({ places }: Session) {
  const file = join(places.userData, 'preferences.json');
  return new Hono()
    .get('/preferences', (context) => context.json(readStored(file, preferences) ?? { muted: false }))
    .put('/preferences', zValidator('json', preferences), async (context) => {
      await writeText(file, JSON.stringify(context.req.valid('json')));
      return context.json({});
    });
}
