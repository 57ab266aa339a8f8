import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ModReader } from '../host/mods/reader';
import { validate } from '../host/mods/validate';
import { Watcher } from '../host/mods/watcher';
import { largeModFile, writeLargeMod } from './large-mod';
import {
  inScratchFolder,
  median,
  milliseconds,
  peakMegabytes,
  printTable,
  REPORT_PEAK,
  run,
} from './measure';

const FILES = 5000;
const ROUNDS = 5;
const EDITS = 20;

async function cold(folder: string): Promise<{ time: number; megabytes: number }> {
  let stderr = '';
  const args = [REPORT_PEAK, resolve('dist/cli/sandtable.js'), 'validate', '--strict', folder];
  const time = await milliseconds(() => ({ stderr } = run(process.execPath, args)));
  return { time, megabytes: peakMegabytes(stderr) };
}

/** What `validate --watch` does on hearing of a change. Every other edit breaks a reference, and the next mends it. */
async function recheck(folder: string, files: string[]): Promise<number> {
  const watcher = new Watcher();
  const reader = new ModReader({ watcher });
  const heard = (): Promise<boolean> => new Promise((done) => (watcher.onChange = done));
  await validate(reader, [folder], []);
  do await heard();
  while (!watcher.isReady);
  await validate(reader, [folder], []);

  const times: number[] = [];
  for (let edit = 0; edit < EDITS; edit++) {
    const index = ((edit >> 1) * 997) % files.length;
    const breaks = edit % 2 === 0;
    const text = largeModFile(index, edit + 1);
    writeFileSync(join(folder, files[index]), breaks ? text.replace('weapon="gun-', 'weapon="gnu-') : text);
    await heard();
    times.push(
      await milliseconds(async () => {
        const { diagnostics } = await validate(reader, [folder], []);
        if (diagnostics.length !== Number(breaks))
          throw new Error(`the re-check found ${diagnostics.length} problems`);
      }),
    );
  }
  await watcher.close();
  return median(times);
}

export async function benchValidator(): Promise<void> {
  await inScratchFolder(async (root) => {
    const [folder, tenfold] = [join(root, 'mod'), join(root, 'tenfold')];
    const files = writeLargeMod(folder, FILES);
    writeLargeMod(tenfold, FILES * 10);
    const rounds: { xmllint: number; time: number; megabytes: number }[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const args = ['--noout', '--schema', resolve('schemas/definitions.xsd'), ...files];
      rounds.push({
        xmllint: await milliseconds(() => run('xmllint', args, folder)),
        ...(await cold(folder)),
      });
    }
    const [xmllint, time, megabytes] = (['xmllint', 'time', 'megabytes'] as const).map((key) =>
      median(rounds.map((each) => each[key])),
    );
    const large = await cold(tenfold);
    const again = await recheck(folder, files);
    printTable(`Validator: ${FILES} files of about 2 KB`, [
      ['', 'Time', 'Result', 'Goal'],
      ['xmllint --noout --schema', `${xmllint.toFixed(0)} ms`, '', ''],
      [
        'Re-check after one change',
        `${again.toFixed(1)} ms`,
        `${(xmllint / again).toFixed(1)} times faster`,
        'at least 5',
      ],
      ['Cold validate', `${time.toFixed(0)} ms`, `${(time / xmllint).toFixed(1)} times as long`, 'at most 8'],
      ['Its peak memory', '', `${megabytes.toFixed(0)} MB`, 'under 400'],
      [
        'Ten times the files',
        `${large.time.toFixed(0)} ms`,
        `${(large.time / time).toFixed(1)} times as long, ${large.megabytes.toFixed(0)} MB`,
        'at most 12',
      ],
    ]);
  });
}
