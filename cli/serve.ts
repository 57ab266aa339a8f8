import { spawn } from 'node:child_process';
import open from 'open';
import { createHandler } from '../host/handler';
import { Refusal } from '../host/refusal';
import { serve } from '../host/serve';
import { openSession } from '../host/session';
import { hasDisplay } from './display';
import { assertExists, placesFor, type CommonOptions } from './options';

export interface ServeOptions extends CommonOptions {
  port: number;
  workspace: string;
  open: boolean;
}

async function reveal(folder: string): Promise<void> {
  if (!hasDisplay()) throw new Refusal(`there is no display on which to open ${folder}`);
  // On macOS, to open a mod whose folder is named like an application would run it.
  const opener = process.platform === 'darwin' ? spawn('open', ['-R', folder]) : await open(folder);
  opener.on('error', () => undefined);
}

export async function serveApp(file: string | undefined, options: ServeOptions): Promise<void> {
  assertExists(file, options.workspace);
  const session = openSession(placesFor(options), { workspace: options.workspace, file, reveal });
  const { url } = await serve(createHandler(session), options.port);
  process.stdout.write(`${url}\n`);
  process.stderr.write('Open that address in a browser. Ctrl+C stops Sandtable.\n');
  // The address is printed, so a browser that will not start costs the user nothing but a click.
  if (options.open && hasDisplay())
    await open(url).then(
      (child) => child.on('error', () => undefined),
      () => undefined,
    );
}
