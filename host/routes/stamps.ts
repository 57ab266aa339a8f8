import { join } from 'node:path';
import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import { z } from 'zod';
import { entriesIfAny } from '../folders';
import { moveFile } from '../moving';
import { Refusal } from '../refusal';
import type { Session } from '../session';
import { deleteFile, readText, writeUnlessChanged } from '../text-files';

const EXTENSION = '.xml';

/** A name that is a file's name on every system. Windows keeps a few for its devices. */
const FILE_NAME = /^(?!(con|prn|aux|nul|com\d|lpt\d)$)[\p{L}\p{N}][\p{L}\p{M}\p{N} _'’(),&+-]{0,59}$/iu;

const nameQuery = zValidator('query', z.object({ name: z.string() }));

function nameTaken(name: string): string {
  return `there is already a stamp "${name}": choose another name`;
}

/** Saved fleets: one XML file each, named after the stamp, in the user's data folder. */
export function stampRoutes({ places }: Session) {
  const folder = join(places.userData, 'stamps');
  const fileOf = (name: string): string => join(folder, name + EXTENSION);
  const names = (): string[] =>
    entriesIfAny(folder)
      .filter((entry) => entry.isFile() && entry.name.endsWith(EXTENSION))
      .map(({ name }) => name.slice(0, -EXTENSION.length));
  const existing = (name: string): string => {
    if (!names().includes(name)) throw new Refusal(`there is no stamp "${name}" in ${folder}`, 'not-found');
    return fileOf(name);
  };
  /** The file for a new name. A stamp that is being renamed is not in its own way. */
  const vacant = (name: string, renamed?: string): string => {
    if (!FILE_NAME.test(name))
      throw new Refusal(
        `"${name}" cannot be a file's name: use up to 60 letters, digits, spaces and hyphens`,
      );
    if (names().some((taken) => taken !== renamed && taken.toLowerCase() === name.toLowerCase()))
      throw new Refusal(nameTaken(name), 'conflict');
    return fileOf(name);
  };
  return new Hono()
    .get('/stamps', (context) => context.json({ names: names() }))
    .get('/stamps/one', nameQuery, (context) =>
      context.json({ text: readText(existing(context.req.valid('query').name)) }),
    )
    .post(
      '/stamps',
      zValidator('json', z.object({ name: z.string().trim(), text: z.string() })),
      async (context) => {
        const { name, text } = context.req.valid('json');
        await writeUnlessChanged(vacant(name), text, '', nameTaken(name));
        return context.json({ names: names() });
      },
    )
    .patch(
      '/stamps',
      zValidator('json', z.object({ name: z.string(), to: z.string().trim() })),
      async (context) => {
        const { name, to } = context.req.valid('json');
        await moveFile(existing(name), vacant(to, name));
        return context.json({ names: names() });
      },
    )
    .delete('/stamps', nameQuery, async (context) => {
      await deleteFile(existing(context.req.valid('query').name));
      return context.json({ names: names() });
    });
}
