import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import { join } from 'node:path';
import { z } from 'zod';
import { bestOf, bestSchema } from '../../core/report/summary/medals';
import type { Session } from '../session';
import { inspectStored, updateStored } from '../stored';

/** By a scenario's key, such as `core/scenarios/the-veil.xml`. */
const bests = z.record(z.string(), bestSchema);
const victory = z.object({ key: z.string().includes('/'), earned: bestSchema.strip() });

/** A window sends one victory, and never the whole list, so it cannot undo another window's. */
export function medalRoutes({ places }: Session) {
  const file = join(places.userData, 'medals.json');
  return new Hono()
    .get('/medals', (context) => {
      const { value = {}, fault } = inspectStored(file, bests);
      return context.json({ bests: value, fault });
    })
    .post('/medals', zValidator('json', victory), async (context) => {
      const { key, earned } = context.req.valid('json');
      const stored = await updateStored(file, bests, (now) => ({
        ...now,
        [key]: bestOf(earned, now?.[key]),
      }));
      return context.json({ bests: stored });
    });
}
