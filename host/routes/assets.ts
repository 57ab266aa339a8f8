import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono, type Context } from 'hono';
import { getMimeType } from 'hono/utils/mime';

/** Serves the built window. Only plain names are matched, so no path can lead out of its folder. */
export function assetRoutes(folder: string): Hono {
  const send = async (context: Context, ...parts: string[]): Promise<Response> => {
    const bytes = await readFile(join(folder, ...parts)).catch(() => undefined);
    if (!bytes) return context.notFound();
    return context.body(bytes, 200, {
      'Content-Type': getMimeType(parts.join('/')) ?? 'application/octet-stream',
    });
  };
  return new Hono()
    .get('/', (context) => send(context, 'index.html'))
    .get('/assets/:name{\\w[\\w.-]*}', (context) => send(context, 'assets', context.req.param('name')));
}
