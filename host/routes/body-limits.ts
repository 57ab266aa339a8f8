import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { LIMITS, MEGABYTE } from '../../core/limits';
import { Refusal } from '../refusal';

/** Refuses a request unread when it is larger than what it carries may be. */
function limitOn(what: string, megabytes: number, swelling = 1): MiddlewareHandler {
  return bodyLimit({
    maxSize: swelling * megabytes * MEGABYTE,
    onError: () => {
      throw new Refusal(`the ${what} is larger than the limit of ${megabytes} MB`, 'over-limit');
    },
  });
}

/** No file may be larger than a saved battle. JSON's escapes may double a text's length. */
export const withinLimit = limitOn('file', LIMITS.battleMegabytes, 2);
export const withinZipLimit = limitOn('zip', LIMITS.zipMegabytes);
