import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import { join } from 'node:path';
import { DEFAULT_PREFERENCES, preferences } from '../../core/preferences';
import type { Session } from '../session';
import { readStored } from '../stored';
import { writeText } from '../text-files';

/** The host keeps them, since a browser's own storage goes by the port, which changes with each launch. */
export function preferenceRoutes({ places }: Session) {
  const file = join(places.userData, 'preferences.json');
  return new Hono()
    .get('/preferences', (context) => context.json(readStored(file, preferences) ?? DEFAULT_PREFERENCES))
    .put('/preferences', zValidator('json', preferences), async (context) => {
      await writeText(file, JSON.stringify(context.req.valid('json')));
      return context.json({});
    });
}
