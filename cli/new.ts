import { join, resolve } from 'node:path';
import { startMod } from '../host/mods/starter';
import { placesFor, type CommonOptions } from './options';
import { printable } from './output';

export async function newMod(folder: string, options: CommonOptions): Promise<void> {
  const id = await startMod(resolve(folder), placesFor(options));
  const lines = [
    `Started the mod ${id} in ${folder}. Its ships are in ships.xml.`,
    `To check it as you edit, run sandtable validate --watch on that folder.`,
    `To see it fight, open ${join(folder, 'scenarios', 'sea-trial.xml')} with sandtable.`,
  ];
  process.stdout.write(printable(`${lines.join('\n')}\n`));
}
