import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import type { Handler } from './handler';
import { Refusal } from './refusal';

const LOOPBACK = '127.0.0.1';

export interface Server {
  /** The address to open. Its path is the token, which no other page or program can know. */
  url: string;
  close(): void;
}

function isToken(text: string, token: string): boolean {
  const given = Buffer.from(text);
  return given.length === token.length && timingSafeEqual(given, Buffer.from(token));
}

/**
 * Lets a request through only from our own page. The token is in the path and not in a cookie,
 * because a browser sends a cookie to every port of a host.
 */
function guard(handler: Handler, token: string, port: () => number): Handler {
  return async (request) => {
    const host = request.headers.get('host') ?? '';
    const origin = request.headers.get('origin');
    const isLocal = [LOOPBACK, 'localhost'].some((name) => host === new URL(`http://${name}:${port()}`).host);
    if (!isLocal || (origin !== null && origin !== `http://${host}`))
      return new Response('Forbidden.', { status: 403 });

    const url = new URL(request.url);
    const [, given, ...rest] = url.pathname.split('/');
    if (!isToken(given, token))
      return new Response('Open the whole address that Sandtable printed.', { status: 401 });
    if (rest.length === 0) return Response.redirect(`${url.origin}/${token}/`, 302);
    url.pathname = `/${rest.join('/')}`;
    return handler(new Request(url, request));
  };
}

/** Serves the app to a browser on this machine. Port 0 takes any free one. */
export async function serve(handler: Handler, wantedPort: number): Promise<Server> {
  const token = randomBytes(16).toString('hex');
  const port = (): number => (server.address() as AddressInfo).port;
  const server = createAdaptorServer({ fetch: guard(handler, token, port) });
  try {
    await once(server.listen(wantedPort, LOOPBACK), 'listening');
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    throw new Refusal(
      `cannot listen on port ${wantedPort}: ${code === 'EADDRINUSE' ? 'it is in use' : message}`,
    );
  }
  return { url: `http://${LOOPBACK}:${port()}/${token}/`, close: () => server.close() };
}
