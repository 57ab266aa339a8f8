import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import { join } from 'node:path';
import { z } from 'zod';
import { applyPatch } from '../../core/merge-patch';
import { preferences } from '../../core/preferences';
import type { Session } from '../session';
import { inspectStored, updateStored } from '../stored';

const fields = z.record(z.string(), z.unknown());

/**
 * The host keeps them, since a browser's own storage goes by the port, which changes with each launch.
 * A window sends only what it has changed, so it cannot undo another window's change.
 */
export function preferenceRoutes({ places }: Session) {
  const file = join(places.userData, 'preferences.json');
  return new Hono()
    .get('/preferences', (context) => {
      const { value = {}, fault } = inspectStored(file, fields);
      return context.json({ ...preferences.parse(value), fault });
    })
    .patch('/preferences', zValidator('json', fields), async (context) => {
      const stored = await updateStored(file, fields, (now) => applyPatch(now, context.req.valid('json')));
      return context.json(preferences.parse(stored));
    });
}
