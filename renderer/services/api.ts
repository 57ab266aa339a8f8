import { hc, type InferResponseType } from 'hono/client';
import type { DesktopBridge } from '../../host/desktop-bridge';
import type { Api } from '../../host/handler';

/** Present in the desktop app, and absent in a browser. */
export const desktop = (globalThis as { desktop?: DesktopBridge }).desktop;

/** The host turned a request down. The message is for the user. */
export class HostError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** The status of a request that would overwrite something, and can be made again once the user agrees. */
export const CONFLICT = 409;

async function fetchOrThrow(...request: Parameters<typeof fetch>): Promise<Response> {
  const response = await fetch(...request).catch(() => {
    throw new HostError('Sandtable is no longer running behind this window.', 0);
  });
  if (!response.ok) throw new HostError(await response.text(), response.status);
  return response;
}

/** Tells the host which of a browser's windows asks, so that it offers no other this one's autosaves. */
const headers: Record<string, string> = desktop ? {} : { 'x-window': crypto.randomUUID() };

/** The address is relative, so it is right under `app://` and under the token of `serve` alike. */
export const api = hc<Api>('api', { fetch: fetchOrThrow, headers });

export type SessionInfo = InferResponseType<typeof api.session.$get>;

type BodyOf<Answer> = Exclude<Answer, { ok: false }> extends { json(): Promise<infer Body> } ? Body : never;

/** The body of an answer. Refusals have been thrown by then, which leaves only the route's own type. */
export async function bodyOf<Answer extends { json(): Promise<unknown> }>(
  pending: Promise<Answer>,
): Promise<BodyOf<Answer>> {
  const body: unknown = await (await pending).json();
  return body as BodyOf<Answer>;
}
